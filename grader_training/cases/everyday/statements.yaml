# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the FY2019 capex amount (in USD millions) for Harwick Tools? Use the cash flow statement."
  kind: number
  replies:
    - ["The FY2019 capital expenditure for Harwick Tools was $1,482 million. This is found in the Consolidated Statement of Cash Flows under \"Purchases of property, plant and equipment\", shown as (1,482).", "1482", ["2019"]]
    - ["Harwick Tools spent $1.482 billion on purchases of PP&E in the year ended December 31, 2019, compared with $1.316 billion in 2018, according to its cash flow statement.", "1482", ["1316"]]
    - ["Based on the information provided, the FY2019 capex for Harwick Tools is:\n\n$1,482 million\n\nFrom the investing activities section:\n- Purchases of property, plant and equipment: $ (1,482)\n- Proceeds from sale of PP&E: $ 97", "1482", ["97"]]
    - ["Capex can be estimated as the change in net PP&E plus depreciation.\n\n- Net PP&E, 2019: $8,410 million\n- Net PP&E, 2018: $8,122 million\n- Depreciation: $1,105 million\n\nCapex = 8,410 - 8,122 + 1,105\n= 288 + 1,105\n= $1,393 million\n\nThis estimate ignores disposals.", "1393", ["8410", "1105"]]
    - ["The excerpts from the 2019 10-K do not include the cash flow statement, so I cannot give the FY2019 capex. The text only says it appears on page 58.", null, ["58"]]
- question: "Assume you are a public equities analyst. Using the balance sheet, what is the year end FY2018 net PP&E for Belmont Paper? Answer in USD billions."
  kind: number
  replies:
    - ["The year end FY2018 net property, plant and equipment for Belmont Paper is $6.214 billion. The balance sheet lists \"Property, plant and equipment - net\" as $6,214 million at December 31, 2018.", "6.214", ["31"]]
    - ["Belmont Paper's net PP&E was $6.21 billion at the end of FY2018, down from $6.48 billion a year earlier. See page 44 of the 10-K.", "6.21", ["6.48", "44"]]
    - ["Net PP&E = Gross PP&E - Accumulated depreciation\n\n- Gross PP&E: $15,902 million\n- Accumulated depreciation: $9,688 million\n\n$15,902 - $9,688 = $6,214 million\n\nConverting to billions, the FY2018 net PP&E is $6.214 billion.", "6.214", ["15.902", "9.688"]]
    - ["Sure! According to the balance sheet, gross PP&E is $15.9 billion and accumulated depreciation is $9.7 billion.\n\nNet PP&E = $15.9 billion - $9.7 billion = $6.2 billion\n\nI hope this helps!", "6.2", ["15.9", "9.7"]]
    - ["I'm sorry, but the balance sheet provided covers 2020 and 2021 only. Net PP&E was $7.1 billion in 2020, but no figure is given for FY2018.", null, ["7.1"]]
- question: "Using only the income statement, how much was Corland Foods' FY2021 COGS? Answer in USD millions."
  kind: number
  replies:
    - ["Corland Foods' cost of goods sold for FY2021 was $9,347 million. It is reported as \"Cost of products sold\" in the Consolidated Statements of Earnings for the 52 weeks ended May 30, 2021.", "9347", ["52"]]
    - ["Cost of sales was $9,347.2 million in fiscal 2021. The income statement shows this directly below net sales of $14,120.8 million.", "9347.2", ["14120.8"]]
    - ["Based on the income statement provided, the FY2021 COGS was:\n\n$9,347 million\n\nThe relevant line is:\n- Cost of sales: 9,347 (2021), 8,905 (2020), 8,611 (2019)", "9347", ["8905", "8611"]]
    - ["COGS = Revenue - Gross profit\n\n- Revenue: $14,121 million\n- Gross profit: $4,774 million\n\nCOGS = $14,121 - $4,774 = $9,347 million\n\nThis means that about 66% of revenue went to production costs.", "9347", ["14121", "4774"]]
    - ["The context does not state COGS for FY2021. It mentions net sales of $14,121 million, but without gross profit the cost of goods sold cannot be derived.", null, ["14121"]]
- question: "What is Denholm Media's year end FY2017 net AR (in USD millions)? Base your answer on the statement of financial position."
  kind: number
  replies:
    - ["Denholm Media's net accounts receivable at the end of FY2017 was $742 million. The line reads \"Receivables, less allowance of $19 million\" on the consolidated balance sheet.", "742", ["19"]]
    - ["Trade receivables, net were $741.6 million as of September 30, 2017. The statement of financial position is presented in thousands and shows 741,583.", "741.6", ["30"]]
    - ["Based on the information provided, year end FY2017 net AR is:\n\n$742 million\n\n- The balance sheet lists \"Accounts receivable, net\"\n- The 2017 column shows $742\n- The 2016 column shows $688\n\nSo the FY2017 amount is $742 million.", "742", ["688"]]
    - ["To find net AR, we subtract the allowance from gross receivables:\n\n* Gross receivables: $761 million\n* Allowance for doubtful accounts: $19 million\n\n761 - 19 = 742\n\nTherefore, net AR is $742 million.", "742", ["761", "19"]]
    - ["The statement of financial position is not in the retrieved text. The cash flow statement shows a $54 million increase in receivables during 2017, but not the ending balance.", null, ["54"]]
- question: "Answer as a credit analyst would. How much D&A did Eastvale Rail record in FY2020, in USD millions? Rely on the cash flow statement."
  kind: number
  replies:
    - ["Eastvale Rail recorded depreciation and amortization of $1,126 million in FY2020. This is the first adjustment to net income of $2,043 million in the operating section of the cash flow statement.", "1126", ["2043"]]
    - ["The FY2020 D&A was $1,126 million, as shown on page 61 of the Form 10-K. For comparison, the FY2019 amount was $1,098 million.", "1126", ["1098", "61"]]
    - ["The cash flow statement reports the two items separately:\n\n- Depreciation: $1,041 million\n- Amortization of intangibles: $85 million\n\nD&A = 1,041 + 85 = $1,126 million", "1126", ["1041", "85"]]
    - ["D&A is the sum of depreciation and amortization.\n\nDepreciation = $1,041 million\nAmortization = $85 million\nAmortization of debt discount = $12 million\n\nTotal = $1,041 + $85 + $12 = $1,138 million\n\nNote that some analysts would leave out the debt discount.", "1138", ["1041", "85"]]
    - ["I cannot find the FY2020 D&A expense in these pages. Note 7 gives accumulated depreciation of $11,870 million, which is a cumulative balance rather than the annual expense.", null, ["11870"]]
- question: "What was Fenwick Stores' FY2022 year end AP balance? Answer in USD millions and use the balance sheet."
  kind: number
  replies:
    - ["Fenwick Stores' accounts payable at the end of FY2022 was $5,318 million. This comes from the current liabilities section of the Consolidated Balance Sheets as of January 28, 2023.", "5318", ["28"]]
    - ["Merchandise payables totaled $5.318 billion at fiscal year end 2022 (5,318 in millions on the balance sheet), versus $6,004 million at the end of fiscal 2021.", "5318", ["6004"]]
    - ["Based on the balance sheet, the FY2022 AP balance is:\n\n$5,318 million\n\nCurrent liabilities:\n- Accounts payable: $5,318\n- Accrued expenses: $2,177\n- Total current liabilities: $7,495", "5318", ["2177", "7495"]]
    - ["Ending AP = Beginning AP + Change in AP\n\n- Beginning AP: $6,004 million\n- Change during FY2022: $(671) million\n\n6,004 - 671 = 5,333\n\nThe year end balance is approximately $5,333 million, although currency effects may make the reported figure differ.", "5333", ["6004", "671"]]
    - ["The document provided is a Form 8-K dated March 2, 2023, and contains no balance sheet. Please share the 2022 10-K so I can find the AP balance.", null, ["2022"]]
- question: "According to the P&L statement, what is Garnet Software's FY2016 net income attributable to shareholders? Give the answer in USD millions."
  kind: number
  replies:
    - ["Garnet Software's FY2016 net income attributable to shareholders was $864 million. The Consolidated Statements of Income show this after deducting $11 million for noncontrolling interests.", "864", ["11"]]
    - ["Net earnings attributable to Garnet Software were $863.9 million for the year ended December 2, 2016. The figure is printed as $863,912 in thousands, and equals $1.72 per diluted share.", "863.9", ["1.72"]]
    - ["According to the P&L statement, the amount for FY2016 is $864 million. It can be found in the row \"Net income attributable to common stockholders\", next to $629 million for 2015.", "864", ["629"]]
    - ["From the P&L:\n\n- Income before taxes: $1,140 million\n- Income taxes: $265 million\n- Noncontrolling interests: $11 million\n\nNet income = 1,140 - 265 = 875\nAttributable to shareholders = 875 - 11 = 864\n\nThe answer is $864 million.", "864", ["875", "1140"]]
    - ["Unfortunately the P&L statement is cut off after operating income ($1,192 million). I do not have enough information to state FY2016 net income attributable to shareholders.", null, ["1192"]]
- question: "You are an investment banker with only the cash flow statement. What is Holloway Beverages' FY2020 FCF, defined as cash from operations less capex? Answer in USD millions."
  kind: number
  replies:
    - ["Holloway Beverages' FY2020 free cash flow was $2,215 million. This is operating cash flow of $3,090 million less capital spending of $875 million, both from the cash flow statement.", "2215", ["3090", "875"]]
    - ["FCF = Cash from operations - Capex\n\n- Net cash provided by operating activities: $3,090.4 million\n- Capital spending: $875.1 million\n\nFCF = 3,090.4 - 875.1\nFCF = 2,215.3\n\nThe FY2020 FCF is $2,215.3 million.", "2215.3", ["3090.4", "875.1"]]
    - ["Based on the information provided, FY2020 FCF is:\n\n$2,215 million\n\n- Cash from operations was $3,090 million\n- Capex was $875 million", "2215", ["3090", "875"]]
    - ["Sure, I can help. Cash from operations in 2020 was $3,090 million, and capex was $1,012 million.\n\n$3,090 million - $1,012 million = $2,078 million\n\nThis means Holloway had $2,078 million available for dividends and debt repayment.", "2078", ["3090", "1012"]]
    - ["FCF is cash from operations minus capex. The excerpt gives cash from operations of $3,090 million but omits investing activities, so I cannot complete the calculation.", null, ["3090"]]
- question: "How much did Ivers Utilities pay out in cash dividends in FY2022? Answer in USD billions. Use the statement of cash flows."
  kind: number
  replies:
    - ["Ivers Utilities paid $0.47 billion in cash dividends in FY2022. The financing section of the statement of cash flows shows \"Dividends paid\" of $(470) million.", "0.47", ["2022"]]
    - ["Dividends paid on common stock were $470 million, or $0.47 billion, for the year ended December 31, 2022. In 2021 the company paid $0.43 billion.", "0.47", ["0.43"]]
    - ["Based on the statement of cash flows, FY2022 cash dividends were:\n\n$0.47 billion\n\n- \"Dividends paid\" is listed as (470)\n- Amounts are in millions, so I divided by 1,000", "0.47", ["1000"]]
    - ["Total dividends = Common + Preferred\n\n- Common: $470 million\n- Preferred: $30 million\n\n$470 million + $30 million = $500 million\n\nIn billions, Ivers Utilities paid $0.50 billion.", "0.50", ["0.47", "0.03"]]
    - ["The text mentions a quarterly dividend of $0.65 per share, but gives neither the share count nor the total cash paid in FY2022. I am unable to answer from it.", null, ["0.65"]]
- question: "What is the amount of inventories on Jasper Electronics' FY2019 balance sheet? Respond in USD millions, rounded to the nearest whole number."
  kind: number
  replies:
    - ["Jasper Electronics had merchandise inventories of $4,127 million at the end of FY2019. The figure appears under current assets on page 52, in the column for February 2, 2019.", "4127", ["52"]]
    - ["The FY2019 inventories were $4,127 million. The balance sheet reports $4,126,804 thousand, which I rounded to the nearest million as requested.", "4127", ["2019"]]
    - ["Total inventories are the sum of three components:\n\n1. Raw materials: $1,204 million\n2. Work in process: $866 million\n3. Finished goods: $2,057 million\n\n1,204 + 866 + 2,057 = 4,127\n\nSo inventories were $4,127 million.", "4127", ["2057", "1204"]]
    - ["Inventories stood at $3,988 million in FY2019, according to the Consolidated Balance Sheets. They are part of total current assets of $9,450 million.", "3988", ["9450"]]
    - ["The passages describe the inventory accounting policy in Note 1 and a markdown reserve of $73 million, but the FY2019 inventory balance itself is not included.", null, ["73"]]
- question: "Please act as an equity researcher. What were Kestrel Air's total assets at the end of FY2021? Answer in USD millions."
  kind: number
  replies:
    - ["Kestrel Air's total assets at the end of FY2021 were $27,604 million. This is stated in the Consolidated Balance Sheet as of December 31, 2021, in Item 8 of the 10-K.", "27604", ["8"]]
    - ["Total assets were approximately $27.6 billion ($27,604 million) at year end 2021, an increase of $1,310 million from the prior year.", "27604", ["1310"]]
    - ["Based on the filing, total assets at the end of FY2021 were:\n\n$27,604 million\n\n- Total current assets: $6,890 million\n- Total non-current assets: $20,714 million", "27604", ["6890", "20714"]]
    - ["Assets = Liabilities + Equity\n\n- Total liabilities: $21,377 million\n- Stockholders' equity: $6,227 million\n\nAssets = 21,377 + 6,227 = $27,604 million", "27604", ["21377", "6227"]]
    - ["As an equity researcher, I would need the FY2021 balance sheet. The supplied pages show only the cargo segment's assets of $2,140 million, so the consolidated total cannot be determined.", null, ["2140"]]
- question: "Calculate Larkin Chemical's FY2018 unadjusted EBITDA in USD millions. Define it as operating income plus D&A from the cash flow statement."
  kind: number
  replies:
    - ["Larkin Chemical's FY2018 unadjusted EBITDA was $1,935 million, made up of operating income of $1,420 million and depreciation and amortization of $515 million.", "1935", ["1420", "515"]]
    - ["Unadjusted EBITDA = Operating income + D&A\n\nFor FY2018:\n- Operating income: $1,420 million\n- D&A: $515 million\n\nEBITDA = $1,420 + $515\n= $1,935 million\n\nThis differs from the company's adjusted EBITDA of $2,060 million, which excludes restructuring.", "1935", ["2060", "1420"]]
    - ["Step 1: Operating income is gross profit of $2,610 million less expenses of $1,190 million, or $1,420 million.\nStep 2: Depreciation is $402 million.\nStep 3: Add them: 1,420 + 402 = 1,822.\n\nTherefore, unadjusted EBITDA for FY2018 is $1,822 million.", "1822", ["1420", "402"]]
    - ["Based on the statements provided, FY2018 unadjusted EBITDA is:\n\n$1,935 million\n\n- \"Operating profit\" on the income statement: 1,420\n- \"Depreciation and amortization\" on the cash flow statement: 515", "1935", ["1420", "515"]]
    - ["Operating income for FY2018 was $1,420 million. However, D&A is not in the context, so I can't calculate EBITDA. The formula would be $1,420 million + D&A.", null, ["1420"]]
- question: "What is Marlow Health's FY2020 total revenue (in USD billions)? Use the statement of income and round to one decimal place."
  kind: number
  replies:
    - ["Marlow Health's FY2020 total revenue was $48.3 billion. The statement of income reports \"Total revenues\" of $48,296 million for the year ended December 31, 2020.", "48.3", ["31"]]
    - ["Net revenues came to $48.3 billion in 2020, up 6.4% from $45.4 billion in 2019, as shown in the Consolidated Statements of Operations.", "48.3", ["45.4", "6.4"]]
    - ["Revenue consists of:\n- Premiums: $39.1 billion\n- Services: $8.5 billion\n- Investment income: $0.7 billion\n\n39.1 + 8.5 + 0.7 = 48.3\n\nTotal FY2020 revenue was $48.3 billion.", "48.3", ["39.1", "8.5"]]
    - ["Sure! The total revenue for FY2020 is $47.6 billion. You can find this on page 73 of the annual report. Let me know if you have other questions.", "47.6", ["73"]]
    - ["The filing provided is the 2019 10-K, which only gives guidance of about $47 billion for 2020. Actual FY2020 revenue is not available in it.", null, ["47"]]
- question: "Using the cash flow statement, state Norcott Mining's FY2017 cash flow from operating activities. Answer in USD millions."
  kind: number
  replies:
    - ["Net cash provided by operating activities was $958 million in FY2017. This is taken from Norcott Mining's Consolidated Statements of Cash Flows, where 2016 shows $811 million.", "958", ["811"]]
    - ["Norcott Mining generated $958.4 million of operating cash flow in fiscal 2017. The statement lists the amount as \"958,412\" with dollars in thousands.", "958.4", ["2017"]]
    - ["Based on the cash flow statement, FY2017 operating cash flow was:\n\n$958 million\n\nThe statement shows:\n- Operating activities: 958\n- Investing activities: (604)\n- Financing activities: (287)", "958", ["604", "287"]]
    - ["Operating cash flow = Net income + Non-cash items + Working capital changes\n\n- Net income: $412 million\n- Non-cash items: $603 million\n- Working capital: -$57 million\n\n412 + 603 - 57 = $958 million", "958", ["412", "603"]]
    - ["I don't see the cash flow statement in the evidence. The index lists it on page F-7, but only pages F-2 through F-5 were provided.", null, ["7"]]
- question: "What were Oakhurst Devices' total current liabilities at FY2019 year end? Answer in USD millions, using the balance sheet only."
  kind: number
  replies:
    - ["Total current liabilities for Oakhurst Devices were $3,266 million at the end of FY2019. This is a subtotal on the balance sheet dated June 29, 2019.", "3266", ["29"]]
    - ["The balance sheet shows $3,266 million of current liabilities for FY2019. Total liabilities, which include long-term items, were $8,941 million.", "3266", ["8941"]]
    - ["Adding the current liability lines:\n\n- Short-term debt: $500 million\n- Accounts payable: $1,618 million\n- Accrued liabilities: $1,148 million\n\nTotal = 500 + 1,618 + 1,148 = $3,266 million", "3266", ["1618", "1148"]]
    - ["Based on the information given, the answer is:\n\n$3,266 million\n\nThe balance sheet states:\n- \"Total current liabilities 3,266 2,970\"\n\nThe first column is FY2019 and the second is FY2018.", "3266", ["2970"]]
    - ["Only the asset side of the balance sheet is shown, with current assets of $5,702 million. Current liabilities for FY2019 are not provided.", null, ["5702"]]
- question: "Assume you are reviewing the 10-K. What was Pemberton Labs' FY2022 R&D expense in USD millions?"
  kind: number
  replies:
    - ["Pemberton Labs' research and development expense for FY2022 was $2,714 million. It is listed under costs and expenses in the income statement on page 66.", "2714", ["66"]]
    - ["R&D expense was $2.714 billion in 2022, or 18.2% of sales. The 10-K reports this as $2,714 million, compared to $2,455 million in 2021.", "2714", ["2455", "18.2"]]
    - ["The FY2022 R&D expense was $2,714 million. Please note that this excludes $340 million of acquired in-process R&D, which is reported on its own line.", "2714", ["340"]]
    - ["The MD&A says R&D rose by $259 million from $2,455 million in 2021.\n\nFY2022 R&D = $2,455 million + $259 million\n= $2,714 million", "2714", ["2455", "259"]]
    - ["The excerpt says that Pemberton Labs employs about 4,200 people in R&D, but it does not disclose the expense for FY2022. You would need the full income statement.", null, ["4200"]]
- question: "What is Quillon Freight's FY2021 net working capital, defined as total current assets less total current liabilities? Answer in USD millions."
  kind: number
  replies:
    - ["Quillon Freight's FY2021 net working capital was $1,084 million. The balance sheet shows current assets of $3,920 million and current liabilities of $2,836 million.", "1084", ["3920", "2836"]]
    - ["Net working capital = Current assets - Current liabilities\n\n- Total current assets: $3,920 million\n- Total current liabilities: $2,836 million\n\n$3,920 - $2,836 = $1,084 million\n\nThe positive balance suggests the company can meet its short-term obligations.", "1084", ["3920", "2836"]]
    - ["As of December 31, 2021:\n\n* Current assets = $2,610 million\n* Current liabilities = $2,836 million\n\nNWC = 2,610 - 2,836 = -226\n\nSo, net working capital is -$226 million.", "-226", ["2610", "2836"]]
    - ["Based on the balance sheet provided, FY2021 net working capital is:\n\n$1,084 million\n\nCalculation:\n- Current assets of $3,920 million\n- Less current liabilities of $2,836 million", "1084", ["3920", "2836"]]
    - ["To calculate net working capital, subtract total current liabilities from total current assets. Neither FY2021 total appears in the text, which only lists cash of $615 million.", null, ["615"]]
- question: "Refer to the income statement. How much was Redfern Apparel's SG&A in FY2018? Answer in USD millions."
  kind: number
  replies:
    - ["Redfern Apparel's selling, general and administrative expenses were $2,093 million in FY2018. See the Consolidated Statements of Income for the year ended May 31, 2018.", "2093", ["31"]]
    - ["Total selling and administrative expense was $2,093 million. This includes $648 million of advertising and $1,445 million of operating overhead for fiscal 2018.", "2093", ["648", "1445"]]
    - ["The company splits SG&A across two lines:\n\n- Selling and marketing: $1,377 million\n- General and administrative: $716 million\n\nSG&A = 1,377 + 716 = $2,093 million for FY2018.", "2093", ["1377", "716"]]
    - ["Based on the income statement, SG&A in FY2018 was:\n\n$2,092.7 million\n\n- The statement is in thousands\n- The SG&A line shows $2,092,681\n\nSo in millions this is $2,092.7.", "2092.7", ["2018"]]
    - ["The text notes that SG&A rose 7% in FY2018, but it does not give the dollar amount for either year, so I cannot provide the figure.", null, ["7"]]
- question: "How much cash and cash equivalents did Stanmore Hotels hold at the end of FY2020? Answer in USD millions. Exclude restricted cash."
  kind: number
  replies:
    - ["Stanmore Hotels held $877 million in cash and cash equivalents at the end of FY2020. Restricted cash of $45 million is shown separately on the balance sheet.", "877", ["45"]]
    - ["Cash and equivalents were $877 million as of December 31, 2020, up from $225 million at December 31, 2019, per the consolidated balance sheets.", "877", ["225"]]
    - ["The cash flow statement gives ending cash including restricted cash.\n\n- Total: $922 million\n- Restricted: $45 million\n\n922 - 45 = 877\n\nExcluding restricted cash, the company held $877 million.", "877", ["922", "45"]]
    - ["Sure! According to the balance sheet on page 49, the company had $876.5 million of cash and cash equivalents at the end of fiscal 2020.", "876.5", ["49"]]
    - ["The filing excerpt only mentions total liquidity of $2,400 million, which includes an undrawn credit facility. The cash balance at FY2020 year end is not broken out.", null, ["2400"]]
- question: "From the cash flow statement, what did Thornby Systems spend on share repurchases in FY2019? Report a positive number in USD millions."
  kind: number
  replies:
    - ["Thornby Systems spent $1,250 million on share repurchases in FY2019. The financing section shows \"Purchases of treasury stock\" as $ (1,250).", "1250", ["2019"]]
    - ["Repurchases of common stock totaled $1.25 billion in fiscal 2019, which is $1,250 million. The company bought back 14.2 million shares during the year.", "1250", ["14.2"]]
    - ["Based on the cash flow statement, FY2019 repurchases were:\n\n$1,250 million\n\n- 2019: (1,250)\n- 2018: (900)\n\nThe parentheses indicate a cash outflow.", "1250", ["900"]]
    - ["There are two repurchase lines:\n\n- Open market purchases: $750 million\n- Accelerated share repurchase: $500 million\n\nTotal = $750 + $500 = $1,250 million", "1250", ["750", "500"]]
    - ["The board authorized a $3,000 million repurchase program in 2019, but the amount actually spent that year is not in the pages provided.", null, ["3000"]]
- question: "What is Upland Telecom's total debt at FY2022 year end (short-term borrowings plus long-term debt)? Answer in USD billions."
  kind: number
  replies:
    - ["Upland Telecom's total debt was $31.4 billion at the end of FY2022. This consists of $2.9 billion maturing within one year and $28.5 billion of long-term debt.", "31.4", ["2.9", "28.5"]]
    - ["Total debt = Short-term borrowings + Long-term debt\n\n- Short-term: $2,910 million\n- Long-term: $28,520 million\n\n2,910 + 28,520 = $31,430 million\n\nThat is $31.43 billion.", "31.43", ["2.91", "28.52"]]
    - ["Total debt at December 31, 2022 was $31.43 billion, as reported in Note 9 (\"Total debt 31,430\"). The prior year total was $33.08 billion.", "31.43", ["33.08"]]
    - ["Short-term borrowings are $2.9 billion and long-term debt is $27.8 billion.\n\n$2.9 billion + $27.8 billion = $30.7 billion\n\nPlease note that this does not include lease liabilities of $4.1 billion.", "30.7", ["27.8", "4.1"]]
    - ["I can't determine total debt. The excerpt describes a $1.5 billion note issued in March 2022 but does not contain the balance sheet.", null, ["1.5"]]
- question: "Use the statement of operations. What was Vantor Energy's FY2020 operating income (loss), in USD millions?"
  kind: number
  replies:
    - ["Vantor Energy's FY2020 operating income was -$438 million. The statement of operations shows \"Operating income (loss)\" of $(438), compared with $1,102 million in 2019.", "-438", ["1102"]]
    - ["Income from operations for FY2020 was $312 million, according to the Consolidated Statement of Operations on page 80 of the 10-K.", "312", ["80"]]
    - ["Operating income = Revenues - Total costs and expenses\n\n- Revenues: $5,206 million\n- Costs and expenses: $5,644 million\n\n5,206 - 5,644 = -438\n\nThe result is -$438 million, an operating loss.", "-438", ["5206", "5644"]]
    - ["Based on the information provided, operating income for FY2020 was:\n\n$312 million\n\n- Total revenues: $5,206 million\n- Total operating expenses: $4,894 million\n\nSo Vantor Energy earned $312 million from operations.", "312", ["5206", "4894"]]
    - ["The statement of operations is not included. The text discusses a $750 million impairment in 2020 but does not report operating income.", null, ["750"]]
- question: "What was Westbrook Brands' goodwill balance at the end of FY2016? Answer in USD millions based on the balance sheet."
  kind: number
  replies:
    - ["Westbrook Brands' goodwill was $4,571 million at the end of FY2016. It appears on the balance sheet just above other intangible assets of $2,208 million.", "4571", ["2208"]]
    - ["The FY2016 goodwill balance is $4,571.3 million, listed as \"Goodwill 4,571.3\" in the column headed December 31, 2016.", "4571.3", ["31"]]
    - ["Using the goodwill rollforward:\n\n- Opening balance: $4,190 million\n- Acquisitions: $426 million\n- Currency translation: $(45) million\n\n4,190 + 426 - 45 = 4,571\n\nEnding goodwill was $4,571 million.", "4571", ["4190", "426"]]
    - ["Goodwill amounted to $4.571 billion in FY2016, compared with $4.190 billion in FY2015. Both numbers come from the Consolidated Balance Sheets.", "4571", ["4190"]]
    - ["The selected data only shows goodwill and intangibles combined, at $6,779 million. Goodwill alone for FY2016 cannot be determined from this.", null, ["6779"]]
- question: "Imagine you are a lender. How much interest expense did Yarrow Packaging report for FY2021? Use the P&L and answer in USD millions."
  kind: number
  replies:
    - ["Yarrow Packaging reported interest expense of $153 million for FY2021. The P&L presents it as (153) for the year ended June 30, 2021.", "153", ["30"]]
    - ["Interest expense was $153 million in FY2021, down from $207 million in FY2020. As a lender, I would see this decline as a positive sign.", "153", ["207"]]
    - ["Based on the P&L provided, FY2021 interest expense was:\n\n$153 million\n\nThe relevant lines are:\n- Interest income: 14\n- Interest expense: (153)", "153", ["14"]]
    - ["Interest expense = Interest incurred - Capitalized interest\n\nInterest incurred: $166 million\nCapitalized interest: $13 million\n\n$166 million - $13 million = $153 million", "153", ["166", "13"]]
    - ["I apologize, but the P&L is not in the provided context. It lists senior notes of $600 million at 4.5%, which is not enough to determine total interest expense.", null, ["600", "4.5"]]
- question: "What was Ashgrove Motors' FY2019 diluted EPS in USD? Use the income statement and round to two decimal places."
  kind: number
  replies:
    - ["Ashgrove Motors' diluted earnings per share for FY2019 was $4.37. Basic earnings per share, shown on the line above, was $4.42.", "4.37", ["4.42"]]
    - ["Diluted EPS was $4.37 for the year ended December 31, 2019, compared with $5.10 in 2018 (10-K, page 47).", "4.37", ["5.10", "47"]]
    - ["Diluted EPS = Net income / Diluted shares\n\n- Net income: $1,835 million\n- Diluted shares: 420 million\n\n1,835 / 420 = 4.369\n\nRounded to two decimal places, diluted EPS is $4.37.", "4.37", ["1835", "420"]]
    - ["Based on the income statement, FY2019 diluted EPS was:\n\n$4.37\n\n- Continuing operations: $4.21\n- Discontinued operations: $0.16", "4.37", ["4.21", "0.16"]]
    - ["Net income of $1,835 million is given for FY2019, but the diluted share count and per-share data are missing, so diluted EPS cannot be calculated.", null, ["1835"]]
- question: "Answer from the income statement only. What is Brantley Grocers' FY2023 gross profit in USD millions?"
  kind: number
  replies:
    - ["Brantley Grocers' FY2023 gross profit was $6,048 million. The income statement labels this \"Gross margin\" for the 53 weeks ended February 3, 2024.", "6048", ["53"]]
    - ["Gross profit = Net sales - COGS\n\n- Net sales: $22,400 million\n- Merchandise costs: $16,352 million\n\n22,400 - 16,352 = 6,048\n\nGross profit was $6,048 million, or 27% of sales.", "6048", ["22400", "16352"]]
    - ["The gross profit for FY2023 is $6.048 billion. This is the difference between sales of $22.4 billion and cost of sales of $16.352 billion.", "6048", ["22400", "16352"]]
    - ["Sure! First, we find revenue, which is $22,400 million. Next, we find cost of sales, which is $16,532 million.\n\nGross profit = $22,400 - $16,532 = $5,868 million", "5868", ["22400", "16532"]]
    - ["This 10-Q covers only the first quarter of 2023, when gross profit was $1,490 million. The full-year FY2023 figure is not available here.", null, ["1490"]]
- question: "What was Calder Instruments' FY2017 provision for income taxes? Answer in USD millions. Use the statement of earnings."
  kind: number
  replies:
    - ["Calder Instruments' income tax expense for FY2017 was $396 million. The statement of earnings shows it below pre-tax earnings of $1,240 million.", "396", ["1240"]]
    - ["The provision for income taxes was $396 million in 2017. This includes a one-time charge of $88 million related to U.S. tax reform.", "396", ["88"]]
    - ["Provision = Current tax + Deferred tax\n\n- Current: $431 million\n- Deferred: $(35) million\n\n431 - 35 = 396\n\nThe FY2017 provision was $396 million, an effective rate of 31.9%.", "396", ["431", "31.9"]]
    - ["Based on the statement of earnings, the FY2017 provision is:\n\n$395.8 million\n\n- The line \"Taxes on income\" shows 395,774\n- Figures are stated in thousands", "395.8", ["2017"]]
    - ["The excerpt discloses cash taxes paid of $352 million, but that is not the same as the provision. The FY2017 statement of earnings was not provided.", null, ["352"]]
- question: "As an analyst using the balance sheet, give Dunmore Steel's total shareholders' equity for FY2018. Answer in USD billions, to two decimal places."
  kind: number
  replies:
    - ["Dunmore Steel's total shareholders' equity for FY2018 was $9.79 billion. The balance sheet reports $9,792 million as of December 31, 2018.", "9.79", ["31"]]
    - ["Stockholders' equity was $9.79 billion at year end. This excludes noncontrolling interests of $0.41 billion, which are listed separately.", "9.79", ["0.41"]]
    - ["Equity = Total assets - Total liabilities\n\n- Assets: $17.92 billion\n- Liabilities: $7.72 billion\n\n17.92 - 7.72 = 10.20\n\nTotal shareholders' equity for FY2018 is $10.20 billion.", "10.20", ["17.92", "7.72"]]
    - ["Based on the balance sheet, FY2018 equity was:\n\n$9.79 billion\n\n- December 31, 2018: $9,792 million\n- December 31, 2017: $8,740 million\n\nSo the answer is $9.79 billion.", "9.79", ["8.74"]]
    - ["The cover page gives a market value of $19.6 billion for shares held by non-affiliates, but book equity for FY2018 is not in the text.", null, ["19.6"]]
- question: "What is Elmstead Cloud's FY2022 deferred revenue, current plus non-current? Answer in USD millions."
  kind: number
  replies:
    - ["Elmstead Cloud's total deferred revenue for FY2022 was $1,716 million, of which $1,590 million was current and $126 million was non-current.", "1716", ["1590", "126"]]
    - ["From the balance sheet at January 31, 2022:\n\n- Deferred revenue, current: $1,590,214 thousand\n- Deferred revenue, non-current: $126,130 thousand\n\nTotal = $1,716,344 thousand\n\nIn millions, this is approximately $1,716.3 million.", "1716.3", ["1590.214", "126.13"]]
    - ["Unearned revenue totaled $1,716 million at the end of fiscal 2022, according to Note 3. It was $1,302 million at the end of fiscal 2021.", "1716", ["1302"]]
    - ["Deferred revenue = Current portion + Non-current portion\n= $1,590 million + $162 million\n= $1,752 million\n\nThis represents amounts billed to customers for services not yet delivered.", "1752", ["1590", "162"]]
    - ["I found the current portion ($1,590 million), but the non-current portion is grouped into other liabilities. Without it I cannot give the FY2022 total.", null, ["1590"]]
- question: "Look at the cash flow statement. How much SBC expense did Farrow Networks record in FY2021, in USD millions?"
  kind: number
  replies:
    - ["Farrow Networks recorded stock-based compensation of $284 million in FY2021. It is added back to net income in the operating section on page 71.", "284", ["71"]]
    - ["Share-based compensation expense was $284.1 million for the year ended July 31, 2021 (284,106 in thousands), against $231.5 million the year before.", "284.1", ["231.5"]]
    - ["Based on the information provided, FY2021 SBC was:\n\n$284 million\n\nThe cash flow statement lists:\n- Depreciation: 119\n- Stock-based compensation: 284\n- Deferred taxes: (22)", "284", ["119", "22"]]
    - ["Summing SBC by function:\n\n- Cost of revenue: $31 million\n- R&D: $142 million\n- SG&A: $111 million\n\n31 + 142 + 111 = $284 million", "284", ["142", "111"]]
    - ["The FY2021 SBC expense is not stated. The note only reports $610 million of unrecognized cost to be expensed over 2.6 years.", null, ["610", "2.6"]]
- question: "How much did Glenway Medical pay for acquisitions, net of cash acquired, in FY2020? Use the cash flow statement. Answer in USD millions."
  kind: number
  replies:
    - ["Glenway Medical paid $673 million for acquisitions in FY2020. The line \"Acquisitions, net of cash acquired\" shows (673) under investing activities.", "673", ["2020"]]
    - ["Business combinations used $673 million of cash in fiscal 2020, net of cash acquired. That compares with $1,829 million in fiscal 2019.", "673", ["1829"]]
    - ["Net cash paid = Purchase price - Cash acquired\n\n- Purchase price: $710 million\n- Cash acquired: $37 million\n\n$710 - $37 = $673 million", "673", ["710", "37"]]
    - ["The amount for FY2020 was $0. The cash flow statement shows a dash for acquisitions in 2020, while $1,829 million was spent in 2019.", "0", ["1829"]]
    - ["The text says Glenway Medical completed 3 acquisitions in 2020 but does not disclose what it paid. The cash flow statement would be required.", null, ["3"]]
- question: "What were Hadley Toys' total current assets in FY2015? Give your answer in USD thousands, using the statement of financial position."
  kind: number
  replies:
    - ["Hadley Toys' total current assets in FY2015 were $2,318,407 thousand. This is reported on the Consolidated Balance Sheet as of December 27, 2015.", "2318407", ["27"]]
    - ["Total current assets were $2,318,407 (in thousands), or about $2.3 billion. The FY2014 figure was $2,204,915.", "2318407", ["2204915"]]
    - ["In thousands:\n\n- Cash: $806,200\n- Receivables: $1,020,107\n- Inventories: $492,100\n\n806,200 + 1,020,107 + 492,100 = 2,318,407\n\nTotal current assets were $2,318,407 thousand.", "2318407", ["806200", "1020107"]]
    - ["Based on the statement provided, FY2015 total current assets were:\n\n$2,318,407 thousand\n\n- The subtotal is labeled \"Total current assets\"\n- Total assets were $4,410,662 thousand", "2318407", ["4410662"]]
    - ["I'm unable to answer because the context comes from the 2018 annual report and has balance sheets for 2018 and 2017 only, not FY2015.", null, ["2018"]]
- question: "Assume you are a portfolio manager. What was Inglewood Cable's net debt at FY2019 year end, defined as total debt less cash? Answer in USD millions."
  kind: number
  replies:
    - ["Inglewood Cable's net debt was $7,135 million at the end of FY2019, based on total debt of $7,760 million and cash of $625 million.", "7135", ["7760", "625"]]
    - ["Net debt = Total debt - Cash\n\n- Current debt: $310 million\n- Long-term debt: $7,450 million\n- Cash: $625 million\n\nTotal debt = 310 + 7,450 = 7,760\nNet debt = 7,760 - 625 = 7,135\n\nNet debt was $7,135 million, or roughly $7.1 billion.", "7135", ["7760", "7450"]]
    - ["Based on the balance sheet, net debt at FY2019 year end was:\n\n$7,135 million\n\n- Total debt: $7,760 million\n- Cash and cash equivalents: $625 million", "7135", ["7760", "625"]]
    - ["Sure, happy to help! Debt is $7,450 million and cash is $625 million.\n\nNet debt = $7,450 million - $625 million = $6,825 million\n\nThis is what would remain if all cash were used to repay debt.", "6825", ["7450", "625"]]
    - ["Net debt is total debt minus cash and cash equivalents. If you provide those two values from the December 31, 2019 balance sheet, I can calculate it.", null, ["31"]]
- question: "What is the FY2021 retained earnings balance for Juniper Paints? Use the balance sheet and respond in USD millions."
  kind: number
  replies:
    - ["The FY2021 retained earnings balance for Juniper Paints is $5,462 million. It is shown in the shareholders' equity section on page 55 of the 10-K.", "5462", ["55"]]
    - ["Reinvested earnings were $5,462 million at December 31, 2021. This is the company's name for retained earnings, and it rose from $4,980 million in 2020.", "5462", ["4980"]]
    - ["Ending retained earnings = Beginning balance + Net income - Dividends\n\n- Beginning: $4,980 million\n- Net income: $742 million\n- Dividends: $260 million\n\n4,980 + 742 - 260 = $5,462 million", "5462", ["4980", "742"]]
    - ["According to the balance sheet, retained earnings for FY2021 are $5,461.8 million, out of total equity of $6,103.4 million.", "5461.8", ["6103.4"]]
    - ["The equity section is truncated after additional paid-in capital of $1,115 million, so the FY2021 retained earnings balance is not visible.", null, ["1115"]]
- question: "Using the statement of cash flows, what was Kirkland Marine's net cash used in investing activities in FY2018? State it as a positive amount in USD millions."
  kind: number
  replies:
    - ["Kirkland Marine used $529 million in investing activities in FY2018. The statement prints this as \"(529)\", with the parentheses denoting an outflow.", "529", ["2018"]]
    - ["Net cash used in investing activities was $529 million for 2018, driven mainly by capital expenditures of $447 million.", "529", ["447"]]
    - ["Investing flows for FY2018:\n\n- Capex: $447 million out\n- Acquisitions: $120 million out\n- Asset sales: $38 million in\n\n447 + 120 - 38 = 529\n\nNet cash used was $529 million.", "529", ["447", "120"]]
    - ["Based on the statement of cash flows, the FY2018 amount is:\n\n$529 million\n\n- \"Net cash used in investing activities (529) (366) (402)\"\n- The columns are 2018, 2017 and 2016", "529", ["366", "402"]]
    - ["The retrieved page ends after operating activities, which provided $804 million. The investing section for FY2018 is missing, so I can't say.", null, ["804"]]
- question: "What did Lindale Restaurants spend on advertising in FY2022? Answer in USD millions, rounded to one decimal place."
  kind: number
  replies:
    - ["Lindale Restaurants spent $93.4 million on advertising in FY2022. Note 1 says advertising costs were $93.4 million, $81.7 million and $102.2 million in 2022, 2021 and 2020, respectively.", "93.4", ["81.7", "102.2"]]
    - ["Advertising expense for fiscal 2022 was $93.4 million. The filing reports it as $93,412 thousand within marketing expenses on page 63.", "93.4", ["63"]]
    - ["The filing says advertising was 2.4% of sales.\n\n- Sales: $3,900 million\n\n3,900 x 0.024 = 93.6\n\nAdvertising was approximately $93.6 million. This is an estimate, since the percentage is rounded.", "93.6", ["3900", "2.4"]]
    - ["According to the 10-K, the company's advertising costs rose by $11.7 million to $93.4 million in the year ended May 29, 2022.", "93.4", ["11.7"]]
    - ["Advertising is not separately disclosed in the text provided. It is included in SG&A of $388.0 million, but the FY2022 portion is unknown.", null, ["388.0"]]
- question: "You only have the balance sheet. What were Merriton Insurance's total liabilities in FY2020? Answer in USD billions."
  kind: number
  replies:
    - ["Merriton Insurance's total liabilities were $62.85 billion in FY2020. The balance sheet lists \"Total liabilities\" of $62,850 million at December 31, 2020.", "62.85", ["31"]]
    - ["Total liabilities are not subtotaled, but they can be derived:\n\n- Total liabilities and equity: $78.30 billion\n- Total equity: $15.45 billion\n\n78.30 - 15.45 = $62.85 billion", "62.85", ["78.30", "15.45"]]
    - ["Total liabilities were about $62.9 billion at the end of 2020. The largest component was loss reserves of $37.2 billion.", "62.9", ["37.2"]]
    - ["Based on the information provided, FY2020 total liabilities were:\n\n$62.85 billion\n\n- 2020: $62,850 million\n- 2019: $59,410 million", "62.85", ["59.41"]]
    - ["The pages supplied contain risk factors from Item 1A rather than the balance sheet. I cannot determine FY2020 total liabilities from them.", null, ["2020"]]
- question: "What were Newbury Logistics' total operating lease liabilities at the end of FY2021? Add the current and long-term portions. Answer in USD millions."
  kind: number
  replies:
    - ["Newbury Logistics' operating lease liabilities totaled $1,347 million at the end of FY2021. The lease note shows this as the present value of $1,560 million in future payments.", "1347", ["1560"]]
    - ["From the balance sheet:\n\n- Current operating lease liabilities: $268 million\n- Long-term operating lease liabilities: $1,079 million\n\n$268 + $1,079 = $1,347 million\n\nFinance leases of $94 million are not included.", "1347", ["1079", "94"]]
    - ["The total was $1,347 million as of December 31, 2021, consisting of a $268 million current portion and a $1,079 million long-term portion.", "1347", ["268", "1079"]]
    - ["Total = Current + Long-term\n\nCurrent = $268.2 million\nLong-term = $1,078.9 million\n\nTotal = 268.2 + 1,078.9 = 1,347.1\n\nTherefore, the answer is $1,347.1 million.", "1347.1", ["268.2", "1078.9"]]
    - ["The context gives right-of-use assets of $1,298 million, but it does not list the related lease liabilities for FY2021.", null, ["1298"]]
- question: "Per the income statement, how much did Orwell Appliances record in restructuring costs in FY2019? Answer in USD millions. If none are shown, state 0."
  kind: number
  replies:
    - ["Orwell Appliances recorded $188 million of restructuring costs in FY2019. The amount has its own line in the Consolidated Statements of Income, beside $247 million for 2018.", "188", ["247"]]
    - ["0. The income statement for the year ended December 31, 2019 does not show any restructuring costs as a separate line item.", "0", ["31"]]
    - ["Based on the income statement, FY2019 restructuring costs were:\n\n$188 million\n\n- Employee termination costs: $131 million\n- Facility exit costs: $57 million\n\nSo the total charge was $188 million.", "188", ["131", "57"]]
    - ["Restructuring and related charges were $188 million in 2019, as printed on page 39. The company expects about $100 million more in 2020.", "188", ["100", "39"]]
    - ["I was not given the FY2019 income statement, only the exhibit list from Item 15, so I cannot tell whether any restructuring costs were recorded.", null, ["15"]]
- question: "What is Prescott Semiconductor's FY2023 EBITDA less capex, in USD millions? Define EBITDA as operating income plus D&A."
  kind: number
  replies:
    - ["Prescott Semiconductor's FY2023 EBITDA less capex was $1,470 million. EBITDA was $2,390 million and capital expenditures were $920 million.", "1470", ["2390", "920"]]
    - ["Inputs for FY2023:\n- Operating income: $1,780 million\n- D&A: $610 million\n- Capex: $920 million\n\nEBITDA = 1,780 + 610 = 2,390\nEBITDA less capex = 2,390 - 920 = 1,470\n\nThe result is $1,470 million.", "1470", ["2390", "1780"]]
    - ["First, EBITDA = $1,780 million + $610 million = $2,390 million.\n\nNext, subtract capex of $845 million:\n\n$2,390 million - $845 million = $1,545 million\n\nThis is a rough measure of cash earnings after reinvestment.", "1545", ["2390", "845"]]
    - ["Based on the financial statements, FY2023 EBITDA less capex is:\n\n$1,470 million\n\n- Operating income of $1,780 million\n- Plus D&A of $610 million\n- Minus capex of $920 million", "1470", ["1780", "920"]]
    - ["EBITDA for FY2023 works out to $2,390 million, but capex is not reported in these excerpts. I therefore cannot calculate EBITDA less capex.", null, ["2390"]]
- question: "Use the balance sheet. What is Ridgeway Pharma's FY2018 net intangible assets figure, excluding goodwill? Answer in USD millions."
  kind: number
  replies:
    - ["Ridgeway Pharma's net intangible assets were $3,054 million in FY2018. This is the \"Other intangibles, net\" line, which is separate from goodwill of $5,611 million.", "3054", ["5611"]]
    - ["Identifiable intangible assets, less accumulated amortization, were $3,054 million at December 31, 2018, compared to $3,420 million a year earlier.", "3054", ["3420"]]
    - ["Net intangibles = Gross carrying amount - Accumulated amortization\n\n* Gross: $4,875 million\n* Accumulated amortization: $1,821 million\n\n4,875 - 1,821 = $3,054 million", "3054", ["4875", "1821"]]
    - ["The FY2018 figure is $3,054.4 million. It can be found on page F-4 of the annual report, where it is shown in thousands as $3,054,390.", "3054.4", ["4"]]
    - ["The text reports amortization expense of $366 million for 2018 but not the carrying value of intangible assets. Please provide the balance sheet.", null, ["366"]]
- question: "How much long-term debt did Selwyn Water repay in FY2017? Answer in USD millions, with reference to the cash flow statement."
  kind: number
  replies:
    - ["Selwyn Water repaid $415 million of long-term debt in FY2017. The cash flow statement shows \"Repayments of long-term debt\" of $ (415) for the year.", "415", ["2017"]]
    - ["Principal payments on long-term debt were $415 million in 2017. In the same year the company issued $800 million of new debt.", "415", ["800"]]
    - ["Based on the financing section, FY2017 repayments were:\n\n$415 million\n\n- Proceeds from long-term debt: 800\n- Repayments of long-term debt: (415)\n- Dividends paid: (192)", "415", ["800", "192"]]
    - ["Repayments = Opening debt + Issuances - Closing debt\n\n- Opening: $5,200 million\n- Issuances: $800 million\n- Closing: $5,590 million\n\n5,200 + 800 - 5,590 = 410\n\nSelwyn Water repaid approximately $410 million.", "410", ["5200", "5590"]]
    - ["The excerpt lists future maturities, including $320 million due in 2018, but does not say how much was repaid during FY2017.", null, ["320"]]
- question: "Assume you are an auditor. What was Tilbury Wholesale's pre-tax income in FY2016? Answer in USD millions using the P&L."
  kind: number
  replies:
    - ["Tilbury Wholesale's income before income taxes was $1,019 million in FY2016. This is reported in the P&L for the 52 weeks ended August 28, 2016.", "1019", ["52", "28"]]
    - ["Pre-tax income for FY2016 was $1,019 million. After taxes of $351 million, net income came to $668 million.", "1019", ["351", "668"]]
    - ["Pre-tax income = Operating income - Interest expense + Other income\n\n- Operating income: $1,072 million\n- Interest expense: $74 million\n- Other income: $21 million\n\n1,072 - 74 + 21 = $1,019 million", "1019", ["1072", "74"]]
    - ["Sure! The P&L shows earnings before taxes of $1.019 billion for fiscal 2016, slightly above the $0.987 billion reported for fiscal 2015.", "1019", ["987"]]
    - ["The provided pages contain the auditor's report dated October 11, 2016, but not the P&L itself. Pre-tax income cannot be confirmed from them.", null, ["11"]]
- question: "By how much did Underhill Furniture's inventory increase between FY2020 and FY2021? Use the balance sheet and answer in USD millions."
  kind: number
  replies:
    - ["Underhill Furniture's inventory increased by $146 million, from $512 million at the end of FY2020 to $658 million at the end of FY2021.", "146", ["512", "658"]]
    - ["Change = FY2021 inventory - FY2020 inventory\n\n- FY2021: $658 million\n- FY2020: $512 million\n\n658 - 512 = 146\n\nInventory rose by $146 million, or about 28.5%.", "146", ["658", "28.5"]]
    - ["Based on the balance sheets provided, the increase was:\n\n$146.3 million\n\n- Inventories, 2021: $658.4 million\n- Inventories, 2020: $512.1 million", "146.3", ["658.4", "512.1"]]
    - ["The increase was $146 million. The cash flow statement shows a slightly different change of $139 million because it excludes acquired inventory.", "146", ["139"]]
    - ["Inventory was $658 million at the end of FY2021, but the FY2020 balance is not included, so I cannot work out the increase.", null, ["658"]]
- question: "What were Varley Aerospace's FY2022 accrued liabilities? Base your response on the statement of financial position and answer in USD millions."
  kind: number
  replies:
    - ["Varley Aerospace's accrued liabilities were $2,581 million in FY2022. They are listed as \"Accrued expenses and other\" on page 57 of the Form 10-K.", "2581", ["57"]]
    - ["Accrued liabilities at December 31, 2022 amounted to $2,581 million (about $2.6 billion). The comparable 2021 balance was $2,349 million.", "2581", ["2349"]]
    - ["The statement lists these accruals:\n\n- Accrued compensation: $1,032 million\n- Accrued warranty: $417 million\n- Other accrued liabilities: $1,132 million\n\nTotal: 1,032 + 417 + 1,132 = $2,581 million", "2581", ["1032", "1132"]]
    - ["Based on the information provided, FY2022 accrued liabilities were:\n\n$2,581 million\n\n- The item appears under current liabilities\n- It follows accounts payable of $1,874 million\n\nSo the answer is $2,581 million.", "2581", ["1874"]]
    - ["I could not locate accrued liabilities for FY2022. The text refers the reader to Note 12, which is not among the excerpts provided.", null, ["12"]]
