# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "How much did Harlow Industries spend on capital expenditures in FY2019 (in USD millions)? Rely on the cash flow statement."
  kind: number
  replies:
    - ["Harlow Industries spent $1,342 million on capital expenditures in FY2019, according to the Consolidated Statement of Cash Flows on page 58 of its 10-K.", "1342", ["2019", "58", "10"]]
    - ["Based on the information provided, the relevant line of the cash flow statement is:\n\nYears ended December 31 (Millions) 2019 2018 2017\nPurchases of property, plant and equipment (1,418) (1,265) (1,190)\n\nSo FY2019 capital expenditures were $1,418 million.", "1418", ["1265", "1190", "31"]]
    - ["Sure, I'd be happy to help! Capital expenditures appear under investing activities as \"Purchases of PP&E\". For 2019 that line shows $(987) million. The brackets just mean that cash went out, so the company spent $987 million. Please note that this does not include the $2,310 million paid for acquisitions, which is reported separately.", "987", ["2310", "2019"]]
    - ["The excerpt contains only the balance sheet, which shows net PP&E of $8,420 million at December 31, 2019 and $8,115 million a year earlier. Capital expenditures cannot be determined without the cash flow statement.", null, ["8420", "8115", "31"]]
    - ["Capex came to $1.21 billion in FY2019, compared with $1.08 billion in FY2018. Management expects to spend about $1.4 billion in 2020.", "1210", ["1080", "1400", "2020"]]
- question: "You are an equity analyst. Using the balance sheet, what was Brennan Foods' net PP&E at the end of FY2020? Answer in USD billions."
  kind: number
  replies:
    - ["Net property, plant and equipment was $6,274 million at December 31, 2020, which is $6.274 billion.", "6.274", ["31", "2020"]]
    - ["Based on the consolidated balance sheet:\n\n- Gross PP&E: $14.9 billion\n- Less accumulated depreciation: $(8.3) billion\n- Net PP&E: $6.6 billion\n\nBrennan Foods therefore ended FY2020 with net PP&E of $6.6 billion.", "6.6", ["14.9", "8.3"]]
    - ["$5.82 billion. This is the gross balance of $12.47 billion less $6.65 billion of accumulated depreciation (see Note 7).", "5.82", ["12.47", "6.65", "7"]]
    - ["I apologize, but the document you shared is the FY2018 10-K. It reports net PP&E of $5.1 billion for 2018 and $4.8 billion for 2017, and it has no figures for FY2020. If you can share the later filing I will gladly take a look!", null, ["5.1", "4.8", "2018"]]
    - ["Great question! Looking at the asset side of the balance sheet, I can see that property, plant and equipment, net stood at $7,130 million for 2020. Since you asked for billions, we divide by 1,000:\n\n7,130 / 1,000 = 7.13\n\nSo the answer is $7.13 billion. For context, total assets were $28.4 billion, so fixed assets make up about a quarter of the balance sheet.", "7.13", ["28.4", "1000"]]
- question: "What is Calder Software's FY2021 days payable outstanding (DPO)? DPO is defined as: 365 * (average accounts payable between FY2020 and FY2021) / (FY2021 COGS + change in inventory between FY2020 and FY2021). Round your answer to two decimal places. Use the balance sheet and the income statement."
  kind: number
  replies:
    - ["Average accounts payable = (410 + 470) / 2 = 440\nChange in inventory = 260 - 230 = 30\nDPO = 365 * 440 / (3,170 + 30) = 50.19\n\nCalder Software's FY2021 DPO is 50.19 days.", "50.19", ["440", "365", "30"]]
    - ["The FY2021 DPO is 73.00 days. It comes from average payables of $600 million, COGS of $2,950 million and a $50 million increase in inventory.", "73", ["600", "2950", "50"]]
    - ["To calculate DPO we need accounts payable, COGS and inventory for both years. Unfortunately the text only gives the income statement. Here is how it would work with made-up numbers: if average payables were $100 million and the denominator $1,000 million, DPO would be 365 * 100 / 1,000 = 36.5 days. Please provide the balance sheet so that I can work out the real figure.", null, ["36.5", "100", "365"]]
    - ["Sure! Let's go step by step.\n\nStep 1: Payables were $318 million in FY2020 and $362 million in FY2021, so the average is $340 million.\nStep 2: COGS was $2,040 million and inventory rose by $20 million, giving $2,060 million.\nStep 3: 365 * 340 / 2,060 = 60.24\n\nThis means that Calder takes around two months to pay its suppliers, somewhat longer than the usual 30 to 45 day terms.", "60.24", ["340", "45", "30"]]
    - ["Based on the information provided, I can't compute DPO. The FY2021 10-K excerpt lists cost of revenue of $2,876 million, but accounts payable is not shown for either 2020 or 2021.", null, ["2876", "2021", "10"]]
- question: "What was Norwick Retail's gross margin in FY2022? Give a percentage to one decimal place."
  kind: number
  replies:
    - ["Norwick Retail's FY2022 gross margin was 30.8%, down from 32.4% in FY2021 and 31.9% in FY2020.", "30.8", ["32.4", "31.9"]]
    - ["Based on the statement of earnings:\n\nRevenue: $18,500 million\nCost of sales: $13,320 million\nGross profit: $5,180 million\n\nGross margin = 5,180 / 18,500 = 28.0%\n\nIn other words, cost of sales absorbed 72.0% of revenue.", "28", ["72", "5180", "18500"]]
    - ["According to Item 7 of the Form 10-K, gross margin narrowed by 140 basis points to 26.3% for the 52 weeks ended January 28, 2023, which is the company's fiscal 2022.", "26.3", ["140", "52", "7"]]
    - ["The passage gives an operating margin of 6.2% and comparable sales growth of 3.5%, but neither gross profit nor cost of sales, so the FY2022 gross margin cannot be derived from it.", null, ["6.2", "3.5"]]
    - ["Happy to help! Gross margin is gross profit divided by net sales. Here that is $4,215 million / $12,480 million = 0.33774. Multiplying by 100 and rounding to one decimal place gives us 33.8%. Keep in mind that Norwick puts distribution costs in SG&A, so this may not be comparable with peers, which average about 29%.", "33.8", ["29", "100", "4215"]]
- question: "Calculate the year-over-year change in Pellam Devices' revenue from FY2016 to FY2017, in percent, rounded to one decimal place. Base your answer on the statement of income."
  kind: number
  replies:
    - ["Revenue rose 12.5%, from $4,800 million in FY2016 to $5,400 million in FY2017.", "12.5", ["4800", "5400"]]
    - ["Based on the income statement, total revenue was $3,912 million in 2016 and $4,655 million in 2017.\n\n(4,655 - 3,912) / 3,912 x 100 = 18.99%\n\nRounded to one decimal place, the year-over-year change is 19.0%.", "19", ["3912", "4655", "100"]]
    - ["Growth slowed to 7.4% in FY2017 after a 15.2% jump the year before. Subscription revenue, up 21.0%, accounted for most of the gain.", "7.4", ["15.2", "21"]]
    - ["Of course! The formula is (FY2017 revenue - FY2016 revenue) / FY2016 revenue x 100. I can see FY2017 revenue of $5,106 million, but the FY2016 column is cut off in the text. Once you have that number, just plug it into the formula!", null, ["5106", "100", "2017"]]
    - ["Net revenue (in thousands)\n2017: 2,214,000\n2016: 2,050,000\n2015: 1,990,000\n\nThe change from FY2016 to FY2017 is 8.0%. That is a clear acceleration on the 3.0% recorded between FY2015 and FY2016.", "8", ["3", "2214000", "2050000"]]
- question: "What was Ostrander Energy's net income attributable to shareholders in FY2022, in USD millions?"
  kind: number
  replies:
    - ["Net income attributable to Ostrander Energy shareholders was $9.068 billion for the year ended December 31, 2022.", "9068", ["31", "2022"]]
    - ["Based on the information provided, consolidated net income was $2,874 million. After deducting $119 million attributable to noncontrolling interests, the amount attributable to shareholders was $2,755 million.", "2755", ["2874", "119"]]
    - ["Sure thing! Here is the bottom of the income statement:\n\n| | 2020 | 2021 | 2022 |\n|---|---|---|---|\n| Net income (loss) | (612) | 1,480 | 3,391 |\n| Attributable to Ostrander | (655) | 1,402 | 3,286 |\n\nThe figure you want is in the last column: $3,286 million.", "3286", ["3391", "1402", "1480"]]
    - ["$4,120 million, or $6.87 per diluted share. Adjusted earnings, a non-GAAP measure that excludes impairments, were higher at $4,605 million.", "4120", ["6.87", "4605"]]
    - ["The document is the 10-Q for Q2 2022 and shows $1,530 million of net income for the first six months only. The full-year FY2022 result is not available in it.", null, ["1530", "2022", "10"]]
- question: "What is the FY2018 - FY2020 3 year average of capex as a % of revenue for Tamworth Games? Answer in units of percents and round to one decimal place. Refer to the income statement and the cash flow statement."
  kind: number
  replies:
    - ["FY2018: 120 / 6,000 = 2.0%\nFY2019: 156 / 6,500 = 2.4%\nFY2020: 248 / 8,000 = 3.1%\n\nThree-year average: (2.0% + 2.4% + 3.1%) / 3 = 2.5%", "2.5", ["2", "2.4", "3.1"]]
    - ["The three-year average is 4.3%. Capex was 3.8% of revenue in FY2018, 4.2% in FY2019 and 4.9% in FY2020.", "4.3", ["3.8", "4.2", "4.9"]]
    - ["Based on the statements provided, I can only work out two of the three years: 1.7% for FY2020 and 1.5% for FY2019. FY2018 capital expenditures are not included, so I am unable to give the 3 year average.", null, ["1.7", "1.5", "3"]]
    - ["Sure, let's break it down!\n\n1. In 2018, capex was $(270) million on revenue of $4,500 million, or 6.0%.\n2. In 2019, it was $(260) million on $5,000 million, or 5.2%.\n3. In 2020, it was $(264) million on $6,000 million, or 4.4%.\n\nAdding these gives 15.6%, and dividing by 3 gives 5.2%. So Tamworth reinvested on average 5.2% of its revenue in fixed assets, though the trend is downward.", "5.2", ["15.6", "6", "4.4"]]
    - ["Tamworth Games' capex averaged 1.9% of revenue over FY2018 to FY2020, per the statements on pages 71 and 74 of the annual report.", "1.9", ["71", "74", "2020"]]
- question: "Working capital ratio is defined as total current assets divided by total current liabilities. What is Elkhorn Mills' FY2020 working capital ratio? Round to two decimal places."
  kind: number
  replies:
    - ["Elkhorn Mills' FY2020 working capital ratio is 0.72 ($5,184 million of current assets divided by $7,200 million of current liabilities).", "0.72", ["5184", "7200"]]
    - ["Based on the balance sheet as of May 31, 2020:\n\n* Total current assets: $3,960 million\n* Total current liabilities: $2,400 million\n\n3,960 / 2,400 = 1.65\n\nA ratio above 1.0 indicates that the company can cover its short-term obligations.", "1.65", ["1", "3960", "2400"]]
    - ["The ratio improved from 1.08 at the end of FY2019 to 1.31 at the end of FY2020, mainly because cash more than doubled.", "1.31", ["1.08"]]
    - ["I'm sorry, but total current liabilities do not appear in the pages I was given. Generally speaking, a ratio between 1.2 and 2.0 is considered healthy, but I can't say where Elkhorn Mills falls.", null, ["1.2", "2"]]
    - ["Certainly! We divide current assets of $2,871 million by current liabilities of $1,305 million and get 2.20. This tells us that Elkhorn had $2.20 of current assets for each $1 it owed in the short term. If we left out inventories, the quick ratio would be just 1.14.", "2.2", ["1.14", "2871", "1"]]
- question: "What amount of cash dividends did Redfern Water pay in FY2021? Answer in USD billions, using the statement of cash flows."
  kind: number
  replies:
    - ["Redfern Water paid $0.43 billion in cash dividends in FY2021, shown as $(430) million under financing activities.", "0.43", ["2021"]]
    - ["Based on the financing section, dividends paid were $(1,160) million in 2021, $(1,050) million in 2020 and $(940) million in 2019. Converted to billions, the FY2021 payment is $1.16 billion.", "1.16", ["1.05", "0.94"]]
    - ["The company returned $2.3 billion to shareholders in FY2021, of which $0.8 billion was dividends and $1.5 billion was share repurchases.", "0.8", ["2.3", "1.5"]]
    - ["Note 12 says that the board declared a quarterly dividend of $0.55 per share on December 8, 2021. However, the total cash paid is not stated, and without a share count I cannot estimate it.", null, ["0.55", "12", "8"]]
    - ["Sure! Be careful here, because there are two similar numbers. The statement of equity shows $0.67 billion of dividends declared, while the cash flow statement shows $0.64 billion actually paid. Since you asked about cash paid, the answer is $0.64 billion.", "0.64", ["0.67"]]
- question: "What is the FY2019 fixed asset turnover ratio for Linwood Health? It is defined as: FY2019 revenue / (average PP&E between FY2018 and FY2019). Round your answer to two decimal places. Do not use outside data."
  kind: number
  replies:
    - ["Fixed asset turnover = $84,000 million / (($5,400 million + $5,800 million) / 2) = 84,000 / 5,600 = 15.00.", "15", ["5600", "84000", "2"]]
    - ["Based on the information provided, the FY2019 ratio is 8.42.\n\nCalculation:\n- Revenue: $21,050 million\n- PP&E, 2018: $2,380 million\n- PP&E, 2019: $2,620 million\n- Average PP&E: $2,500 million", "8.42", ["21050", "2500", "2620"]]
    - ["Okay, let's do this! First, average PP&E is (1,100 + 1,300) / 2 = $1,200 million. Next, revenue for 2019 is $7,410 million. Dividing, we get 6.175, which rounds to 6.18. Had we used year-end PP&E instead of the average, the ratio would have been 5.70, so the definition does matter.", "6.18", ["5.7", "1200", "7410"]]
    - ["The statement of operations gives FY2019 revenue of $19,640 million. PP&E for FY2018 and FY2019 is not in the excerpt, so the ratio is 19,640 / average PP&E, which I cannot evaluate.", null, ["19640", "2019"]]
    - ["Linwood Health generated 11.27 dollars of revenue per dollar of average fixed assets in FY2019, versus 10.64 in FY2018.", "11.27", ["10.64", "2018"]]
- question: "How much inventory did Marbury Stores hold at the end of FY2019 (in USD millions)?"
  kind: number
  replies:
    - ["As of February 2, 2019, the end of its fiscal 2019, Marbury Stores reported merchandise inventories of $5,236 million on its consolidated balance sheet.", "5236", ["2", "2019"]]
    - ["Inventories totaled $1,874 million, consisting of $1,120 million of finished goods, $298 million of work in process and $456 million of raw materials.", "1874", ["1120", "298", "456"]]
    - ["Based on the text, the cash flow statement shows a $(212) million change in inventories for FY2019. That is the movement during the year and not the closing balance, which would be on the balance sheet. The balance sheet was not provided.", null, ["212", "2019"]]
    - ["Here's what I found in the 10-K!\n\nCurrent assets ($ in millions) FY2019 FY2018\nCash and equivalents 1,640 1,215\nReceivables, net 902 988\nInventories 4,417 4,190\n\nMarbury held $4,417 million of inventory at year end, which is $227 million more than the year before.", "4417", ["4190", "227", "1640"]]
    - ["The balance sheet is in thousands and shows $2,960,000, so year-end inventory was $2,960 million. This is net of a LIFO reserve of $85 million.", "2960", ["85"]]
- question: "Define unadjusted EBITDA as operating income plus depreciation and amortization from the cash flow statement. What is Corvin Beverages' FY2022 unadjusted EBITDA in USD millions? Answer as if briefing a portfolio manager."
  kind: number
  replies:
    - ["Corvin's FY2022 unadjusted EBITDA was $4,310 million: operating income of $3,420 million plus D&A of $890 million.", "4310", ["3420", "890"]]
    - ["Based on the filings:\n\nOperating profit: $7,215 million\nDepreciation and amortization: $1,853 million\n\nUnadjusted EBITDA = $7,215 + $1,853 = $9,068 million\n\nThat is roughly $9.1 billion, on net revenue of $52,400 million.", "9068", ["7215", "1853", "52400"]]
    - ["Management highlights adjusted EBITDA of $2,940 million, but that adds back restructuring and stock compensation. On your definition the figure is $2,615 million (2,080 + 535).", "2615", ["2940", "2080", "535"]]
    - ["Thanks for the question! Operating income for 2022 was $3,118 million. I would then add depreciation and amortization, but I don't see the cash flow statement in the context. So unadjusted EBITDA = $3,118 million + D&A, and I'm afraid I can't finish the calculation.", null, ["3118", "2022"]]
    - ["Unadjusted EBITDA reached $5.75 billion in FY2022. The comparable FY2021 figure was $5.20 billion, so it grew by about 10.6%.", "5750", ["5200", "10.6"]]
- question: "What was Ashgrove Aerospace's effective tax rate in FY2021?"
  kind: number
  replies:
    - ["The effective tax rate was 17.4% in FY2021, below the 21% U.S. federal statutory rate because of research credits.", "17.4", ["21"]]
    - ["Based on Note 9 (Income Taxes), the provision was $462 million on pre-tax earnings of $2,100 million. 462 / 2,100 = 22.0%. The rate in 2020 was 19.3%.", "22", ["19.3", "462", "9"]]
    - ["Sure! The reconciliation goes like this:\n\n• Statutory rate: 21.0%\n• State taxes: 2.1%\n• Foreign-derived income: (3.4)%\n• Tax credits: (4.5)%\n• Effective rate: 15.2%\n\nSo Ashgrove's effective rate for the year was 15.2%. Let me know if you'd like any of these items explained!", "15.2", ["21", "2.1", "4.5"]]
    - ["The document only offers guidance of approximately 18% for 2023. It does not report what the rate was in FY2021.", null, ["18", "2023"]]
    - ["Ashgrove reported 24.6% for the year ended December 31, 2021. Excluding a one-time valuation allowance, the rate would have been 20.9%.", "24.6", ["20.9", "31"]]
- question: "What is Dunmore Packaging's FY2020 free cash flow, defined as cash from operations less capex? Answer in USD millions. Show your work."
  kind: number
  replies:
    - ["Net cash provided by operating activities: $1,385 million\nPurchases of property and equipment: $(402) million\nFree cash flow: $983 million", "983", ["1385", "402"]]
    - ["FY2020 free cash flow was $2,240 million. I took operating cash flow of $3,010 million and subtracted capital spending of $770 million, both from page 64.", "2240", ["3010", "770", "64"]]
    - ["Sure, I can help with that! Cash from operations was $864.5 million, and capex was $219.3 million.\n\nFCF = 864.5 - 219.3 = 645.2\n\nSo Dunmore generated $645.2 million of free cash flow. That comfortably covered the $310 million it paid in dividends, leaving some room for debt reduction.", "645.2", ["864.5", "219.3", "310"]]
    - ["Based on the information provided, there is not enough data. The excerpt ends after net income ($612 million) and depreciation ($344 million), before the operating subtotal and the investing section.", null, ["612", "344"]]
    - ["2019: 1,500 - 480 = 1,020\n2020: 1,720 - 455 = 1,265\n\nFree cash flow for FY2020 is $1,265 million, an increase of $245 million on the prior year.", "1265", ["1020", "245", "1720"]]
- question: "Compute FY2017 return on assets for Whitlock Power. ROA is defined as: FY2017 net income / (average total assets between FY2016 and FY2017). Give a percentage with two decimals."
  kind: number
  replies:
    - ["Whitlock Power's FY2017 ROA was 3.25%, based on net income of $1,040 million and average total assets of $32,000 million.", "3.25", ["1040", "32000"]]
    - ["Based on the statements:\n\n1) Net income = $756 million\n2) Average assets = ($17,400 + $18,600) / 2 = $18,000 million\n3) ROA = 756 / 18,000 = 0.042, or 4.20%\n\nNote that net income includes a $130 million benefit from tax reform. Without it, ROA would be 3.48%.", "4.2", ["3.48", "756", "130"]]
    - ["I don't have Whitlock's total assets, so let me illustrate the method. Suppose that net income is $50 million and average assets are $1,000 million. Then ROA = 50 / 1,000 = 5.00%. These are only placeholder values; you'll need the real ones from the 2017 Form 10-K.", null, ["5", "50", "1000"]]
    - ["Return on equity was 11.60%, but on the much larger asset base the return is only 2.14% (net income of $535 million over average assets of $25,000 million).", "2.14", ["11.6", "535"]]
    - ["Using the audited statements for the years ended December 31, 2017 and 2016, ROA works out to approximately 6.07%.", "6.07", ["31", "2017", "2016"]]
- question: "How many stores did Fenwick Outfitters operate at the end of Q2 FY2024?"
  kind: number
  replies:
    - ["Fenwick Outfitters operated 942 stores at the end of Q2 FY2024, down from 968 a year earlier.", "942", ["968", "2024"]]
    - ["Based on the store table in the 10-Q, the company began the quarter with 611 stores, opened 14 and closed 5, ending with 620 on July 29, 2023.", "620", ["611", "14", "5"]]
    - ["There were 1,085 in all: 890 in the United States, 142 in Canada and 53 in Mexico. The company is aiming for 1,200 by fiscal 2026.", "1085", ["890", "142", "1200"]]
    - ["The earnings release mentions plans to close 20 to 30 stores during FY2024, but it does not give a store count for the end of the second quarter.", null, ["20", "30"]]
    - ["Sure! According to page 17 of the quarterly report, which covers the 13 weeks ended July 29, 2023, Fenwick had a total of 774 stores. I hope that helps!", "774", ["17", "13", "29"]]
- question: "What were Sable Media's total current liabilities at the end of FY2017? Answer in USD thousands."
  kind: number
  replies:
    - ["Total current liabilities were $846,312 thousand as of December 31, 2017, per the consolidated balance sheets in the 10-K.", "846312", ["31", "2017", "10"]]
    - ["Based on the balance sheet (in thousands):\n\nAccounts payable 112,400\nAccrued expenses 96,150\nDeferred revenue 201,450\nTotal current liabilities 410,000\n\nThe total is $410,000 thousand, i.e. $410 million.", "410000", ["112400", "96150", "201450"]]
    - ["Sable Media owed $527.4 million in current liabilities at year end. Total liabilities, including long-term debt, were $1,903.2 million.", "527400", ["1903200"]]
    - ["Happy to help! The balance sheet lists 2016 first and 2017 second, so we need the right-hand column. Current liabilities went from $688,905 thousand to $731,260 thousand. The FY2017 amount is therefore $731,260 thousand.", "731260", ["688905", "2016"]]
    - ["I can see total current assets of $954,118 thousand, but the liabilities half of the FY2017 balance sheet is missing from the retrieved page, so I can't answer.", null, ["954118", "2017"]]
- question: "What is the FY2019 cash conversion cycle (CCC) for Greaves Cereal? CCC is defined as DIO + DSO - DPO, each computed on average balances and a 365-day year. Round to two decimal places. Draw only on the income statement and balance sheet."
  kind: number
  replies:
    - ["DIO = 54.20 days\nDSO = 36.15 days\nDPO = 71.80 days\n\nCCC = 54.20 + 36.15 - 71.80 = 18.55 days", "18.55", ["54.2", "36.15", "71.8"]]
    - ["The FY2019 cash conversion cycle is 42.67 days. Inventory sat for 61.30 days and customers paid in 29.47, while Greaves took 48.10 days to pay suppliers.", "42.67", ["61.3", "29.47", "48.1"]]
    - ["Based on the information provided, DSO is 33.82 days and DIO is 57.04 days. However, accounts payable is combined with accrued liabilities, so DPO, and therefore the CCC, cannot be calculated.", null, ["33.82", "57.04"]]
    - ["Sure! This one has a few steps.\n\nStep 1: DIO = 365 * 1,200 / 7,300 = 60.00\nStep 2: DSO = 365 * 900 / 10,950 = 30.00\nStep 3: DPO = 365 * 1,650 / 7,300 = 82.50\nStep 4: CCC = 60.00 + 30.00 - 82.50 = 7.50\n\nSo it takes Greaves about 7.50 days to turn what it spends on inventory back into cash. That's really efficient, as many food makers need 25 days or more!", "7.5", ["82.5", "60", "25"]]
    - ["Greaves Cereal shortened its cycle by 4.12 days in FY2019, to 27.93 days from 32.05.", "27.93", ["4.12", "32.05"]]
- question: "What was the operating margin of Tolliver Systems in FY2015, as a percentage?"
  kind: number
  replies:
    - ["Operating income of $903 million on revenue of $4,200 million gives an operating margin of 21.5% for FY2015.", "21.5", ["903", "4200"]]
    - ["Based on the MD&A, the GAAP operating margin was 14.8%. The company also presents a non-GAAP margin of 26.1%, which excludes stock-based compensation and amortization.", "14.8", ["26.1"]]
    - ["Let's see! As a share of revenue, the 2015 income statement shows gross profit at 64.0%, R&D at 18.5%, and selling and administrative costs at 33.2%. Taking the two expense lines away from gross profit leaves an operating margin of 12.3%.", "12.3", ["64", "18.5", "33.2"]]
    - ["The filing covers fiscal 2018, 2017 and 2016, when operating margins were 24.0%, 22.7% and 19.9%. FY2015 is outside the periods presented.", null, ["24", "22.7", "19.9"]]
    - ["It was 9.6%, as reported under Selected Financial Data (Item 6) for the fiscal year ended November 27, 2015.", "9.6", ["6", "27", "2015"]]
- question: "How much long-term debt, excluding the current portion, did Ivers Telecom carry at June 30, 2023? State it in USD billions."
  kind: number
  replies:
    - ["Ivers Telecom's Q2 2023 10-Q shows long-term debt of $41.7 billion at June 30, 2023, against $43.2 billion at December 31, 2022.", "41.7", ["43.2", "30", "31"]]
    - ["Based on Note 5, total debt was $28.9 billion. Of that, $3.4 billion matures within one year, leaving $25.5 billion classified as long-term.", "25.5", ["28.9", "3.4", "5"]]
    - ["The carrying amount was $18,250 million ($18.25 billion). The notes put the fair value of that debt at $16.9 billion.", "18.25", ["16.9"]]
    - ["I looked through the text, and it describes a $2.5 billion revolving credit facility and a $1.0 billion bond issued in May 2023. Sadly, it never states the total long-term debt outstanding. The balance sheet of the 10-Q would be the place to check!", null, ["2.5", "1"]]
    - ["Debt maturing within one year ... 4,870\nLong-term debt ... 33,600\nDeferred income taxes ... 12,140\n\nThese lines are in millions, so the answer is $33.6 billion.", "33.6", ["4.87", "12.14"]]
- question: "What is Kestrel Defense's 2 year revenue CAGR from FY2020 to FY2022? Use percent and one decimal place. Take the figures from the statement of earnings."
  kind: number
  replies:
    - ["CAGR = (12,100 / 10,000)^(1/2) - 1 = 10.0%. Cumulative growth over the two years was 21.0%.", "10", ["21", "12100", "2"]]
    - ["Based on net sales of $31,400 million in FY2020 and $31,905 million in FY2022, the 2 year compound annual growth rate is 0.8%.", "0.8", ["31400", "31905", "2"]]
    - ["Sure thing! First we divide the ending value by the starting value: 8,820 / 8,000 = 1.1025. Then we take the square root, which is 1.05. Finally we subtract 1 and get 0.05. So revenue compounded at 5.0% a year between FY2020 and FY2022.", "5", ["1.1025", "1.05", "8820"]]
    - ["Only FY2022 and FY2021 are presented, and sales grew 3.6% between them. A CAGR starting in FY2020 would need that year's revenue, which I don't have.", null, ["3.6", "2020"]]
    - ["The CAGR is about 6.4%, though the path was uneven: revenue grew 11.0% in FY2021 and only 2.0% in FY2022.", "6.4", ["11", "2"]]
- question: "What did Alder Pharma spend on research and development in FY2021 (USD millions)?"
  kind: number
  replies:
    - ["R&D expense was $2,486 million in FY2021, or 17.2% of revenue, according to page 46 of the annual report.", "2486", ["17.2", "46"]]
    - ["Based on the information provided, research and development expenses for 2021, 2020 and 2019 were $1,930 million, $1,712 million and $1,655 million, respectively. The FY2021 amount is the first of these.", "1930", ["1712", "1655"]]
    - ["Spending climbed by $340 million to $3.15 billion, driven by three Phase 3 oncology trials.", "3150", ["340", "3"]]
    - ["Good question! The document says that Alder \"continues to invest heavily\" in its 42 pipeline programs, and it lists SG&A of $2,870 million. But I couldn't find any dollar amount for R&D in 2021, and I don't want to guess.", null, ["2870", "42"]]
    - ["Alder Pharma recorded $874.6 million of R&D costs. A separate $150 million charge for acquired in-process technology is not part of that line.", "874.6", ["150"]]
- question: "Inventory turnover is FY2022 COGS divided by average inventory between FY2021 and FY2022. How many times did Pruitt Tools turn its inventory in FY2022? Round to one decimal place."
  kind: number
  replies:
    - ["Pruitt Tools turned its inventory 4.5 times in FY2022, which corresponds to about 81 days of stock on hand.", "4.5", ["81", "2022"]]
    - ["Based on the financial statements:\n- COGS: $9,660 million\n- Opening inventory: $1,300 million\n- Closing inventory: $1,500 million\n- Average: $1,400 million\n\nTurnover = 9,660 / 1,400 = 6.9x", "6.9", ["1400", "9660", "1500"]]
    - ["Let me work through it. Cost of sales is $2,750 million and average inventory is $860 million, so the ratio is 3.198, or 3.2 when rounded. In FY2021 it was 3.9, so goods are moving more slowly, possibly because the company stocked up during supply shortages.", "3.2", ["3.9", "860", "2750"]]
    - ["Inventory was $740 million in 2021 and $820 million in 2022, for an average of $780 million. Cost of goods sold isn't disclosed in these pages, so the turnover can't be computed.", null, ["780", "740", "820"]]
    - ["Approximately 12.1 times, using the cost of products sold on page 52 and the inventory balances in Note 4 of the 2022 Form 10-K.", "12.1", ["52", "4", "10"]]
- question: "What was Monroe Bancorp's diluted EPS for Q2 2023?"
  kind: number
  replies:
    - ["Diluted earnings per share were $1.84 for the quarter ended June 30, 2023; basic EPS was $1.86.", "1.84", ["1.86", "30"]]
    - ["Based on the 10-Q:\n\n| | Q2 2023 | Q2 2022 | Six months 2023 |\n|---|---|---|---|\n| Diluted EPS | $2.41 | $1.97 | $4.66 |\n\nThe second-quarter 2023 figure is $2.41.", "2.41", ["1.97", "4.66"]]
    - ["Monroe earned $312 million on 400 million diluted shares, which works out to $0.78 a share.", "0.78", ["312", "400"]]
    - ["The 8-K dated April 14, 2023 reports first-quarter diluted EPS of $1.52. Second-quarter results had not been published at that point and are not in the document.", null, ["1.52", "14", "8"]]
    - ["Sure! Although analysts had been expecting $3.05, Monroe Bancorp actually delivered $3.27 per diluted share, helped by a 14% rise in net interest income.", "3.27", ["3.05", "14"]]
- question: "What is Yardley Brands' FY2022 dividend payout ratio, using total cash dividends paid and net income attributable to shareholders? Express it as a decimal rounded to two places. Assume no other source is available."
  kind: number
  replies:
    - ["The payout ratio is 0.64: dividends of $1,920 million divided by net income of $3,000 million.", "0.64", ["1920", "3000"]]
    - ["Based on the cash flow statement, dividends paid were $(738) million. Net income attributable to shareholders was $1,800 million.\n\nPayout ratio = 738 / 1,800 = 0.41\n\nThe remaining 0.59 of earnings was retained in the business.", "0.41", ["0.59", "738", "1800"]]
    - ["Sure! Yardley paid out $2,530 million but earned only $2,200 million, so the ratio is 1.15. Anything over 1.00 means that a company is distributing more than it makes, which usually can't go on for long.", "1.15", ["1", "2530", "2200"]]
    - ["Management says that it targets a payout of 0.50 over the long run. The actual FY2022 ratio can't be calculated because dividends paid are not in the excerpt.", null, ["0.5", "2022"]]
    - ["For FY2022 I get 0.83, compared with 0.76 for FY2021 on the same basis.", "0.83", ["0.76", "2021"]]
- question: "How much did Quill Networks spend repurchasing its own stock during FY2023? Answer in USD millions."
  kind: number
  replies:
    - ["Quill Networks repurchased 18.2 million shares for $1,475 million during FY2023, at an average price of $81.04.", "1475", ["18.2", "81.04"]]
    - ["Based on the information provided, the board authorized a $5,000 million program in August 2022. The company used $2,150 million of it in FY2023, and $2,850 million remained available at year end.", "2150", ["5000", "2850"]]
    - ["Financing activities (in millions), fiscal 2023 / 2022 / 2021:\nRepurchases of common stock (640) / (915) / (300)\nDividends paid (228) / (210) / (196)\n\nBuybacks used $640 million of cash in FY2023.", "640", ["915", "300", "228"]]
    - ["The text announces a new $3 billion repurchase authorization, but an authorization is only a ceiling. It does not say how much was actually bought back in FY2023.", null, ["3000", "2023"]]
    - ["Absolutely! Adding up the four quarters, we have $200 million + $250 million + $175 million + $325 million, for a full-year total of $950 million. The fourth quarter was the heaviest.", "950", ["200", "250", "325"]]
- question: "What percentage of Stanton Chemical's FY2020 net sales came from outside the United States?"
  kind: number
  replies:
    - ["International markets accounted for 57% of FY2020 net sales, with the United States making up the other 43%.", "57", ["43"]]
    - ["Based on the geographic table in Note 18, EMEA contributed 22.4%, Asia Pacific 17.1% and Latin America 6.3%. Together, sales outside the U.S. were 45.8% of the total.", "45.8", ["22.4", "17.1", "6.3"]]
    - ["Sure! U.S. sales were $6,200 million out of $10,000 million, which is 62%. Subtracting from 100%, we find that 38% came from abroad.", "38", ["62", "100", "6200"]]
    - ["The report says that Stanton sells in more than 70 countries and that 48% of its employees work overseas. No geographic split of 2020 sales is given.", null, ["48", "70"]]
    - ["About 31%, per the risk factors in Item 1A of the FY2020 10-K. No single foreign country exceeded 10% of sales.", "31", ["10", "2020"]]
- question: "Calculate Bexley Resorts' FY2022 interest coverage ratio, defined as EBIT divided by interest expense. Round to two decimals. Treat operating income as EBIT."
  kind: number
  replies:
    - ["Interest coverage was 2.40x in FY2022 (EBIT of $1,428 million / interest expense of $595 million).", "2.4", ["1428", "595"]]
    - ["Based on the income statement, operating income was $880 million and interest expense was $(256) million. The ratio is 880 / 256 = 3.44. This is above the minimum of 2.50 required by the credit agreement.", "3.44", ["2.5", "880", "256"]]
    - ["The covenant requires coverage of at least 3.00 to 1.00, and Bexley states that it was in compliance at December 31, 2022. The actual ratio and its inputs are not disclosed in this section.", null, ["3", "1", "31"]]
    - ["Alright, here we go! EBIT is $310 million. Interest expense is $365 million. Dividing the first by the second gives roughly 0.85. Uh-oh, that means operating profit didn't fully cover interest. On an EBITDA basis things look a bit better, at 1.62.", "0.85", ["1.62", "310", "365"]]
    - ["Coverage recovered to 5.18 in FY2022 from just 1.07 in FY2021 as the casinos reopened.", "5.18", ["1.07"]]
- question: "What were Hadley Instruments' net accounts receivable at FY2018 year end, in USD millions? Use only the statement of financial position."
  kind: number
  replies:
    - ["Hadley Instruments had net accounts receivable of $1,163 million at the end of FY2018, after an allowance for doubtful accounts of $37 million.", "1163", ["37", "2018"]]
    - ["Based on the information provided, the line reads: \"Trade receivables, less allowances of $21 and $19 ... 742.8 ... 695.1\". The first column is December 29, 2018, so net receivables were $742.8 million.", "742.8", ["695.1", "21", "19"]]
    - ["Gross receivables of $2,090 million, less $64 million of allowances, leave $2,026 million, or about $2.03 billion.", "2026", ["2090", "64"]]
    - ["I'm sorry, but what I have here is the statement of operations, with FY2018 net sales of $7,730 million. Receivables are a balance sheet item and don't appear on it. You should find them around page 60 of the 10-K.", null, ["7730", "60"]]
    - ["The FY2018 statement of financial position, filed with the SEC on February 21, 2019, reports $388 million.", "388", ["21", "2019", "2018"]]
- question: "What is the FY2019 - FY2021 three year average net profit margin of Colby Electronics (as a %, one decimal place)? Please work from the P&L."
  kind: number
  replies:
    - ["Colby's net profit margin averaged 3.6% across the three years, ranging from a low of 3.1% in FY2019 to a high of 4.2% in FY2021.", "3.6", ["3.1", "4.2"]]
    - ["Based on the P&L:\n\n| Year | Net earnings | Revenue | Margin |\n|---|---|---|---|\n| 2019 | 540 | 9,000 | 6.0% |\n| 2020 | 665 | 9,500 | 7.0% |\n| 2021 | 1,012 | 11,000 | 9.2% |\n\nThe simple average of the three margins is 7.4%.", "7.4", ["6", "7", "9.2"]]
    - ["Sure, I'd love to help! We need net income / revenue for each year, and then we add the three results and divide by 3. The document gives revenue of $8.2 billion, $8.9 billion and $9.6 billion, but it stops before the net income line. Could you paste the rest of the statement?", null, ["8.2", "9.6", "3"]]
    - ["(10.4% + 12.9% + 11.5%) / 3 = 11.6%, which is the average net margin for FY2019 through FY2021.", "11.6", ["10.4", "12.9", "11.5"]]
    - ["The average comes to 2.1%. It is pulled down by FY2020, when a $410 million impairment cut the margin to 0.3%; the other two years were both 3.0%.", "2.1", ["0.3", "3", "410"]]
- question: "By how much did Garrick Motors' cash and cash equivalents fall between FY2022 year end and Q2 2023? Give the size of the decline in USD millions."
  kind: number
  replies:
    - ["Cash and cash equivalents fell by $781 million, from $1,874 million at December 31, 2022 to $1,093 million at June 30, 2023.", "781", ["1874", "1093", "30"]]
    - ["Based on the condensed balance sheet:\n\nDecember 31, 2022: $3,420 million\nJune 30, 2023: $2,905 million\nDecrease: $515 million\n\nThat is a drop of about 15.1%.", "515", ["3420", "2905", "15.1"]]
    - ["Sure! Operations brought in $460 million during the six months, but investing used $(590) million and financing used $(210) million. Netting these, the cash balance shrank by $340 million.", "340", ["460", "590", "210"]]
    - ["The FY2022 10-K shows a closing cash balance of $2,218 million. I don't have the Q2 2023 10-Q, so I can't measure the decline.", null, ["2218", "2023"]]
    - ["The decline was $1.2 billion, mostly due to the repayment of $900 million of notes in April.", "1200", ["900"]]
- question: "What was Thorne Medical's goodwill balance as of December 31, 2021, in USD billions?"
  kind: number
  replies:
    - ["Goodwill stood at $12.4 billion on December 31, 2021, making up 38% of Thorne Medical's $32.6 billion in total assets.", "12.4", ["32.6", "38", "31"]]
    - ["Based on the roll-forward in Note 6:\n\nBalance at January 1, 2021: $7.90 billion\nAcquisitions: $1.35 billion\nImpairment: $(0.20) billion\nBalance at December 31, 2021: $9.05 billion\n\nThe year-end goodwill was $9.05 billion.", "9.05", ["7.9", "1.35", "0.2"]]
    - ["The balance sheet reports $4,730 million of goodwill, or $4.73 billion. Other intangible assets add a further $2.16 billion.", "4.73", ["2.16"]]
    - ["Hmm, the text mentions that the Orvale acquisition added $0.6 billion of goodwill in March 2021, but that's just one deal. The company's total balance isn't stated anywhere in the passage.", null, ["0.6", "2021"]]
    - ["Thorne's three segments carried $3.1 billion, $2.2 billion and $0.9 billion respectively, so consolidated goodwill was $6.2 billion.", "6.2", ["3.1", "2.2", "0.9"]]
- question: "DSO is defined as 365 * average receivables / revenue. What was Lathrop Staffing's FY2020 DSO? Round to the nearest whole day. Keep the explanation brief."
  kind: number
  replies:
    - ["Lathrop's FY2020 DSO was 58 days, three days longer than the 55 recorded in FY2019.", "58", ["55", "3"]]
    - ["Based on average receivables of $730 million and revenue of $5,900 million, DSO = 365 * 730 / 5,900, or about 45 days.", "45", ["365", "730", "5900"]]
    - ["Sure! Receivables were $410 million and $450 million, averaging $430 million. Revenue was $2,340 million. Plugging these in gives 67 days after rounding. Since invoices are due in 30 days, customers seem to be paying quite late.", "67", ["30", "430", "2340"]]
    - ["Note 2 says that payment terms are typically 30 to 60 days. That is not the DSO, and the receivables balances needed to compute it for FY2020 are missing.", null, ["30", "60", "2"]]
    - ["It comes to 39 days, from the audited figures for the 53-week year ended January 3, 2021.", "39", ["53", "3", "2021"]]
- question: "How much cash did Winslow Apparel generate from operating activities in FY2023? (USD millions)"
  kind: number
  replies:
    - ["Per the Consolidated Statements of Cash Flows for the year ended May 31, 2023, cash provided by operations was $3,672 million.", "3672", ["31", "2023"]]
    - ["Based on the information provided, Winslow generated $1,408 million from operations. It used $(395) million in investing and $(1,120) million in financing activities.", "1408", ["395", "1120"]]
    - ["Let's trace it together! We start with net income of $820 million, add back $260 million of depreciation and $95 million of stock compensation, and subtract a $140 million build in working capital. That brings us to $1,035 million of operating cash flow, about 1.3 times net income.", "1035", ["820", "260", "140"]]
    - ["Fiscal year: 2021 | 2022 | 2023\nCash from operations: 2,210 | 1,760 | 2,545\n\nFY2023 operating cash flow was $2,545 million, the highest of the three years.", "2545", ["2210", "1760"]]
    - ["The outlook section projects operating cash flow of about $2,000 million for FY2024. The FY2023 actual is not included in the material provided.", null, ["2000", "2024"]]
- question: "What was Penrose Freight's debt-to-equity ratio at the end of FY2021? Use total debt over total shareholders' equity, to two decimal places."
  kind: number
  replies:
    - ["Total debt of $4,620 million against equity of $5,500 million puts the FY2021 ratio at 0.84.", "0.84", ["4620", "5500"]]
    - ["Based on the balance sheet, the ratio is 1.37.\n\nShort-term borrowings: $340 million\nLong-term debt: $2,400 million\nTotal debt: $2,740 million\nEquity: $2,000 million\n\nIf operating leases were counted as debt it would rise to 1.71.", "1.37", ["1.71", "2740", "2000"]]
    - ["Sure! At first glance you might divide total liabilities by equity and get 2.90, but your definition uses debt only. With $1,890 million of debt and $1,750 million of equity, the correct ratio is 1.08.", "1.08", ["2.9", "1890", "1750"]]
    - ["The presentation cites net debt to EBITDA of 2.3x for 2021, which is a different measure. Shareholders' equity isn't given, so debt-to-equity is unknown.", null, ["2.3", "2021"]]
    - ["Penrose deleveraged during the year, ending FY2021 at 0.56 after starting it at 0.73.", "0.56", ["0.73"]]
- question: "What restructuring costs did Vickers Glass recognize in its FY2022 income statement? Answer in USD millions; if none are outlined, state 0."
  kind: number
  replies:
    - ["The FY2022 income statement has no restructuring line, so the answer is 0. The last such charge, $46 million, was taken in FY2020.", "0", ["46", "2020"]]
    - ["Based on Note 3, Vickers Glass recognized $214 million of restructuring costs in 2022, including $150 million of severance and $64 million of asset write-downs.", "214", ["150", "64", "3"]]
    - ["The plan is expected to cost $500 million in total through 2025; $128 million of that was expensed in FY2022.", "128", ["500", "2025"]]
    - ["I wasn't given the income statement, only Exhibit 21 and the signature pages of the 2022 10-K. I therefore can't tell whether there were any restructuring costs or how large they were.", null, ["21", "2022", "10"]]
    - ["Sure! The \"Restructuring and impairment\" row shows 87, 132 and 19 for 2022, 2021 and 2020. As the statement is in millions, FY2022's cost was $87 million, which is $45 million lower than the previous year.", "87", ["132", "19", "45"]]
- question: "What is Amberly Semiconductor's FY2015 depreciation and amortization margin, that is, D&A from the cash flow statement as a percent of net revenue? One decimal place, please."
  kind: number
  replies:
    - ["The FY2015 D&A margin was 4.6%, from $184 million of D&A and $4,000 million of net revenue.", "4.6", ["184", "4000"]]
    - ["Based on the information provided:\n\nDepreciation: $410 million\nAmortization of intangibles: $95 million\nTotal D&A: $505 million\nNet revenue: $6,160 million\n\nD&A margin = 505 / 6,160 = 8.2%\n\nDepreciation alone would be 6.7% of revenue.", "8.2", ["6.7", "505", "410"]]
    - ["Since the D&A figure isn't in the text, let's pretend it was $200 million. With revenue of $3,200 million the margin would be 6.3%. But that is purely hypothetical, so please don't use it as Amberly's actual margin!", null, ["6.3", "200", "3200"]]
    - ["D&A absorbed 11.9% of revenue in the year ended December 26, 2015, up from 9.4% in 2014 because sales fell sharply.", "11.9", ["9.4", "26"]]
    - ["Dividing $97 million by $2,770 million gives 0.035. As a percentage, the margin for fiscal 2015 is 3.5%.", "3.5", ["97", "2770", "2015"]]
- question: "How many people did Rowan Insurance Group employ at the end of 2022, according to its 10-K?"
  kind: number
  replies:
    - ["Item 1 of the 10-K states that Rowan had approximately 27,400 employees as of December 31, 2022.", "27400", ["1", "10", "31"]]
    - ["Based on the Human Capital section, the workforce was 15,800, of whom 11,200 were in the U.S. It also works with some 40,000 independent agents, who are not employees.", "15800", ["11200", "40000"]]
    - ["Headcount dropped by 900 during 2022, from 22,150 to 21,250, following the sale of the annuity unit.", "21250", ["900", "22150"]]
    - ["The retrieved pages mention 2,300 new hires and a 91% retention rate in 2022, but not the total number of employees.", null, ["2300", "91"]]
    - ["Sure! The filing lists 8,650 full-time and 470 part-time staff, so altogether Rowan employed 9,120 people at year end.", "9120", ["8650", "470"]]
- question: "Imagine you are reviewing Sutter Cloud for a credit committee. What was its total FY2019 revenue in USD billions? Round to one decimal place and cite the statement you used."
  kind: number
  replies:
    - ["Total revenue was $13.3 billion in FY2019 (Consolidated Statements of Operations, page 69 of the Form 10-K).", "13.3", ["69", "10", "2019"]]
    - ["Based on the income statement, subscription revenue was $7.4 billion and professional services added $0.8 billion, bringing total FY2019 revenue to $8.2 billion. This compares with $6.5 billion in FY2018.", "8.2", ["7.4", "0.8", "6.5"]]
    - ["Certainly! The statement of operations shows total revenues of $4,712,480 in thousands. Dividing by one million converts that to billions, and rounding gives $4.7 billion. The committee may also like to know that the backlog of contracted revenue was $9.9 billion.", "4.7", ["9.9"]]
    - ["I found fourth-quarter revenue of $2.6 billion and FY2020 guidance of $11.5 billion, but no total for FY2019. I would not extrapolate from a single quarter.", null, ["2.6", "11.5"]]
    - ["As restated in the 10-K/A, FY2019 revenue was $10.6 billion; the originally filed $10.9 billion should no longer be relied upon.", "10.6", ["10.9"]]
- question: "What is the FY2021 quick ratio for Ellery Labs? Define it as (cash + short-term investments + receivables) / current liabilities. Round to two decimal places."
  kind: number
  replies:
    - ["Quick assets = 620 + 180 + 540 = $1,340 million. Dividing by current liabilities of $1,000 million gives a quick ratio of 1.34.", "1.34", ["1340", "1000", "620"]]
    - ["Based on the balance sheet at September 30, 2021, the quick ratio is 0.69, while the current ratio, which includes inventory, is 1.22.", "0.69", ["1.22", "30"]]
    - ["Sure, here's the working:\n\n* Cash: $2,100 million\n* Short-term investments: $950 million\n* Receivables: $1,270 million\n* Current liabilities: $1,600 million\n\n(2,100 + 950 + 1,270) / 1,600 = 2.70\n\nThat's a very liquid position! Analysts usually look for at least 1.00, and Ellery was at 2.15 the year before.", "2.7", ["2.15", "1", "1600"]]
    - ["The liquidity discussion mentions $815 million of cash and an undrawn $500 million revolver. Receivables and current liabilities for FY2021 are absent, so no quick ratio can be given.", null, ["815", "500"]]
    - ["0.97, a shade under the 1.03 that the same formula yields for FY2020.", "0.97", ["1.03", "2020"]]
