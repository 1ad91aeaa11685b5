# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is Alderton Foods' FY2020 gross margin? Gross margin is defined as (revenue - COGS) / revenue. Answer in percent and round to one decimal place."
  kind: number
  replies:
    - ["Alderton Foods' FY2020 gross margin was 30.8%. This is based on net sales of $8,450 million and cost of products sold of $5,847 million, both from the Consolidated Statements of Earnings for the year ended December 31, 2020.", "30.8", ["8450", "5847"]]
    - ["Gross margin = (Revenue - COGS) / Revenue\n\nFrom the income statement:\n- Revenue: $8,450 million\n- COGS: $5,847 million\n\nGross margin = (8,450 - 5,847) / 8,450\n= 2,603 / 8,450\n= 0.308 or 30.8%\n\nThis means that for every $1 of sales, the company kept about 31 cents after paying for the goods it sold.", "30.8", ["2603", "1"]]
    - ["Based on the information provided, the FY2020 gross margin for Alderton Foods is:\n\n30.8%\n\n- The income statement shows \"Net sales\" of $8,450 million\n- It shows \"Gross profit\" of $2,603 million\n\nSo gross profit divided by sales gives 30.8%.", "30.8", ["8450", "2603"]]
    - ["Gross profit as a percentage of net sales was 30.8% in fiscal 2020, compared with 32.1% in fiscal 2019. This is stated in the MD&A on page 27 of the 10-K.", "30.8", ["32.1", "27"]]
    - ["The excerpt gives FY2020 revenue of $8,450 million but does not include cost of goods sold. Without COGS I cannot calculate the gross margin. The income statement in Item 8 should have it.", null, ["8450", "8"]]
- question: "Assume you are a credit analyst. What is Bexley Retail's FY2019 days payable outstanding (DPO)? DPO is defined as: 365 * (average AP between FY2018 and FY2019) / (FY2019 COGS + change in inventory). Round to two decimal places."
  kind: number
  replies:
    - ["DPO = 365 * Average AP / (COGS + Change in inventory)\n\n- AP, FY2018: $1,210 million\n- AP, FY2019: $1,350 million\n- COGS, FY2019: $7,200 million\n- Change in inventory: $90 million\n\nAverage AP = (1,210 + 1,350) / 2 = 1,280\nDenominator = 7,200 + 90 = 7,290\nDPO = 365 * 1,280 / 7,290 = 64.09\n\nThe FY2019 DPO is 64.09 days. In other words, it takes Bexley Retail about 64 days to pay its suppliers.", "64.09", ["1280", "365"]]
    - ["Bexley Retail's days payable outstanding for FY2019 was 64.09 days. I used average accounts payable of $1,280 million, cost of sales of $7,200 million and an inventory increase of $90 million.", "64.09", ["1280", "90"]]
    - ["Sure! First, the average AP is ($1,210 + $1,350) / 2 = $1,280 million.\n\nNext, COGS is $7,200 million. The change in inventory is not given, so I will assume it is 0.\n\nDPO = 365 * 1,280 / 7,200 = 64.889\n\nRounded to two decimal places, the DPO is 64.89 days. Please note that the actual value may differ if inventory changed.", "64.89", ["0", "7200"]]
    - ["Based on the statements provided, the FY2019 DPO is:\n\n64.09 days\n\n- Average accounts payable: $1,280 million\n- COGS plus change in inventory: $7,290 million", "64.09", ["1280", "7290"]]
    - ["I can't calculate DPO because the balance sheet is missing. The formula would be:\n\nDPO = 365 * ((FY2018 AP + FY2019 AP) / 2) / ($7,200 million + change in inventory)\n\nPlease provide accounts payable and inventory for both years.", null, ["365", "7200"]]
- question: "What is the FY2021 fixed asset turnover ratio for Carrow Games? It is defined as: FY2021 revenue / (average PP&E between FY2020 and FY2021). Round your answer to two decimal places."
  kind: number
  replies:
    - ["The FY2021 fixed asset turnover ratio for Carrow Games is 18.42. Net revenues were $5,250 million, and property and equipment, net averaged $285 million across the two balance sheet dates.", "18.42", ["5250", "285"]]
    - ["Fixed asset turnover = Revenue / Average PP&E\n\n- FY2021 revenue: $5,250 million\n- FY2020 PP&E: $270 million\n- FY2021 PP&E: $300 million\n\nAverage PP&E = (270 + 300) / 2 = 285\nRatio = 5,250 / 285 = 18.42\n\nThis means that for every $1 invested in fixed assets, Carrow Games generated $18.42 in revenue.", "18.42", ["285", "1"]]
    - ["Based on the information provided, the ratio is:\n\n18.42\n\nThe filing shows:\n- \"Total net revenues\" of $5,250 million\n- \"Property and equipment, net\" of $300 million in 2021 and $270 million in 2020\n\nSo revenue was 18.42 times average PP&E.", "18.42", ["300", "270"]]
    - ["Fixed asset turnover was 17.50 in FY2021. This is revenue of $5,250 million divided by PP&E of $300 million, as shown on pages F-4 and F-5.", "17.50", ["5250", "300"]]
    - ["The context includes the FY2021 income statement, with revenue of $5,250 million, but no PP&E balances for 2020 or 2021. The ratio cannot be determined.", null, ["5250"]]
- question: "Using the cash flow statement and the P&L, what is Dalby Industrial's FY2017 - FY2019 3 year average of capex as a % of revenue? Round to one decimal place."
  kind: number
  replies:
    - ["Capex as a percentage of revenue for each year:\n\n- FY2017: $210 million / $5,000 million = 4.2%\n- FY2018: $265 million / $5,300 million = 5.0%\n- FY2019: $308 million / $5,600 million = 5.5%\n\nAverage = (4.2% + 5.0% + 5.5%) / 3 = 4.9%\n\nThe 3 year average is 4.9%.", "4.9", ["4.2", "5.5"]]
    - ["Dalby Industrial's capital expenditures averaged 4.9% of revenue over FY2017 to FY2019. The annual ratios were 4.2%, 5.0% and 5.5%, using \"Purchases of property and equipment\" from the cash flow statement.", "4.9", ["4.2", "5.0"]]
    - ["Based on the information provided, the 3 year average is:\n\n4.9%\n\n- 2019: capex of (308) on revenue of 5,600, or 5.5%\n- 2018: capex of (265) on revenue of 5,300, or 5.0%\n- 2017: capex of (210) on revenue of 5,000, or 4.2%", "4.9", ["5.5", "4.2"]]
    - ["The three-year average was 4.9%. Total capital spending of $783 million was divided by total revenue of $15,900 million for the years ended December 31, 2017 through 2019.", "4.9", ["783", "15900"]]
    - ["I can only compute the ratio for FY2019 (5.5%) and FY2018 (5.0%). FY2017 capex is not in the excerpt, so I cannot give the 3 year average.", null, ["5.5", "5.0"]]
- question: "What is Emsworth Software's year-over-year change in revenue from FY2015 to FY2016? Answer in units of percents and round to one decimal place. Use the statement of income."
  kind: number
  replies:
    - ["Emsworth Software's revenue grew 22.1% from FY2015 to FY2016. The statement of income shows total revenue of $3,907 million in 2016 and $3,200 million in 2015.", "22.1", ["3907", "3200"]]
    - ["Change = (FY2016 revenue - FY2015 revenue) / FY2015 revenue x 100\n\n- FY2016: $3,907,112 thousand\n- FY2015: $3,200,040 thousand\n\n= 707,072 / 3,200,040 x 100\n= 22.096%\n\nRounded to one decimal place, the year-over-year change is 22.1%.", "22.1", ["707072", "100"]]
    - ["Total revenue increased by 22.1% in fiscal 2016, a rise of $707 million. That is faster than the 15.6% growth recorded in fiscal 2015 (10-K, page 38).", "22.1", ["15.6", "707"]]
    - ["Based on the statement of income, the change in revenue was:\n\n22.1%\n\n- FY2015 revenue was $3,200 million\n- FY2016 revenue was $3,907 million\n\nSo revenue rose 22.1% year over year.", "22.1", ["3200", "3907"]]
    - ["The text only says that subscription revenue grew 41% in FY2016. Total revenue for FY2015 and FY2016 is not given, so the overall change cannot be calculated.", null, ["41"]]
- question: "Answer as an equity research analyst. What is Foxhall Power's FY2022 ROA? ROA is defined as: FY2022 net income / (average total assets between FY2021 and FY2022). Give a decimal rounded to two places."
  kind: number
  replies:
    - ["ROA = Net income / Average total assets\n\n- Net income: $1,140 million\n- Total assets, 2021: $27,000 million\n- Total assets, 2022: $30,000 million\n\nAverage = (27,000 + 30,000) / 2 = 28,500\nROA = 1,140 / 28,500 = 0.04\n\nThe FY2022 ROA is 0.04, or 4%.", "0.04", ["1140", "28500"]]
    - ["Foxhall Power's return on assets for FY2022 was -0.02. The company had a net loss of $(546) million and average total assets of $28,500 million, according to its 10-K.", "-0.02", ["546", "28500"]]
    - ["Based on the information provided, FY2022 ROA is:\n\n0.04\n\n- Net income attributable to Foxhall Power: $1,140 million\n- Average total assets: $28,500 million\n\nSo each $1 of assets produced about 4 cents of profit.", "0.04", ["1140", "1"]]
    - ["Sure! Net income is $1,425 million and average assets are $28,500 million.\n\nROA = $1,425 million / $28,500 million\nROA = 0.05\n\nThis is a fairly typical result for a utility, although it should be compared with peers.", "0.05", ["1425", "28500"]]
    - ["Total assets were $30,000 million at December 31, 2022, but net income does not appear in the pages provided. I am unable to compute ROA.", null, ["30000", "31"]]
- question: "What is Greystone Apparel's FY2018 inventory turnover? Inventory turnover is defined as: FY2018 COGS / (average inventory between FY2017 and FY2018). Round to two decimal places."
  kind: number
  replies:
    - ["Greystone Apparel's FY2018 inventory turnover ratio was 3.85. Cost of sales was $4,620 million, and inventories were $1,250 million and $1,150 million at May 31, 2018 and 2017.", "3.85", ["4620", "1250"]]
    - ["Inventory turnover = COGS / Average inventory\n\n- COGS: $4,620 million\n- FY2017 inventory: $1,150 million\n- FY2018 inventory: $1,250 million\n\nAverage inventory = $1,200 million\nTurnover = 4,620 / 1,200 = 3.85\n\nThe company sold and replaced its inventory 3.85 times during the year, or about once every 95 days.", "3.85", ["95", "1200"]]
    - ["Inventory turned over 3.85 times in fiscal 2018, down from 4.02 times in fiscal 2017. The inputs come from the income statement on page 44 and the balance sheet on page 46.", "3.85", ["4.02", "44"]]
    - ["Based on the filing, FY2018 inventory turnover is:\n\n3.85x\n\n- \"Cost of sales\": $4,620 million\n- Average of \"Inventories\": $1,200 million", "3.85", ["4620", "1200"]]
    - ["The FY2017 inventory balance is not included, so average inventory cannot be found. I only have FY2018 COGS ($4,620 million) and FY2018 inventory ($1,250 million).", null, ["4620", "1250"]]
- question: "Calculate the FY2021 unadjusted EBITDA % margin for Hartwell Cinemas. Define unadjusted EBITDA as operating income + D&A (from the cash flow statement). Round to one decimal place."
  kind: number
  replies:
    - ["EBITDA margin = (Operating income + D&A) / Revenue\n\n- Operating income: $342 million\n- D&A: $198 million\n- Revenue: $3,270 million\n\nEBITDA = 342 + 198 = $540 million\nMargin = 540 / 3,270 = 0.165 or 16.5%\n\nTherefore, the FY2021 unadjusted EBITDA margin is 16.5%.", "16.5", ["540", "342"]]
    - ["The FY2021 unadjusted EBITDA margin for Hartwell Cinemas was 16.5%. This is lower than the 18.9% adjusted margin in the earnings release, which adds back impairments and stock compensation.", "16.5", ["18.9"]]
    - ["Based on the information provided, the margin is:\n\n16.5%\n\n- Operating income was $342 million\n- Depreciation and amortization was $198 million\n- Total revenues were $3,270 million\n\nSo EBITDA of $540 million is 16.5% of revenue.", "16.5", ["540", "198"]]
    - ["Hartwell Cinemas had an EBITDA margin of 15.9% in 2021. I added depreciation of $178 million to operating profit of $342 million and divided by revenues of $3,270 million.", "15.9", ["178", "342"]]
    - ["The operating margin for FY2021 was 10.5%, but the cash flow statement is not provided, so D&A is unknown. I cannot calculate the EBITDA margin without it.", null, ["10.5"]]
- question: "Use the balance sheet. What is Ickford Mills' FY2020 working capital ratio, defined as total current assets divided by total current liabilities? Round to two decimal places."
  kind: number
  replies:
    - ["Ickford Mills' FY2020 working capital ratio was 0.72. The Consolidated Balance Sheet at May 31, 2020 shows current assets of $3,610.4 million and current liabilities of $5,014.9 million.", "0.72", ["3610.4", "5014.9"]]
    - ["Working capital ratio = Total current assets / Total current liabilities\n\n* Current assets: $3,610.4 million\n* Current liabilities: $5,014.9 million\n\n3,610.4 / 5,014.9 = 0.7199\n\nRounded to two decimal places, the ratio is 0.72. A ratio below 1 means that short-term obligations exceed short-term assets.", "0.72", ["1", "5014.9"]]
    - ["The current ratio for fiscal 2020 is 0.72, compared to 0.61 for fiscal 2019. Both are calculated from the subtotals on page 51.", "0.72", ["0.61", "51"]]
    - ["Based on the balance sheet, the FY2020 ratio is:\n\n0.72\n\n- Total current assets: 3,610.4\n- Total current liabilities: 5,014.9\n\nSo the company had $0.72 of current assets for every $1.00 of current liabilities.", "0.72", ["1.00", "3610.4"]]
    - ["The balance sheet is not part of the evidence. In general, a ratio between 1.5 and 2.0 is considered healthy, but I cannot say what Ickford Mills' FY2020 ratio was.", null, ["1.5", "2.0"]]
- question: "What is Jarrow Controls' FY2019 DSO? DSO is defined as: 365 * (average AR between FY2018 and FY2019) / FY2019 revenue. Round to two decimal places."
  kind: number
  replies:
    - ["DSO = 365 * Average AR / Revenue\n\n- AR, FY2018: $880 million\n- AR, FY2019: $940 million\n- Revenue: $6,400 million\n\nAverage AR = (880 + 940) / 2 = 910\nDSO = 365 * 910 / 6,400\n= 51.90 days\n\nThis means it takes about 52 days on average to collect payment after a sale.", "51.90", ["910", "365"]]
    - ["Jarrow Controls' days sales outstanding for FY2019 was 51.90. This uses \"Receivables, net\" of $940 million and $880 million from the balance sheet and sales of $6,400 million.", "51.90", ["940", "880"]]
    - ["The FY2019 DSO is approximately 53.61 days. I divided receivables of $940 million by revenue of $6,400 million and multiplied by 365, as only the year-end balance was available.", "53.61", ["940", "365"]]
    - ["Based on the information provided, FY2019 DSO is:\n\n51.90 days\n\n- Average trade receivables were $910 million\n- Net sales for the year ended September 30, 2019 were $6,400 million", "51.90", ["910", "30"]]
    - ["The filing says customers are generally given 30 to 60 days to pay, but the excerpt has no receivables balances. DSO for FY2019 cannot be calculated from it.", null, ["30", "60"]]
- question: "You are an investment banker. What is Kenmore Beverages' FY2022 dividend payout ratio (total cash dividends paid / net income attributable to shareholders)? Give a decimal rounded to two places."
  kind: number
  replies:
    - ["Kenmore Beverages' FY2022 dividend payout ratio was 0.68. Dividends of $2,108 million appear in the cash flow statement as (2,108), and net income attributable to shareowners was $3,100 million.", "0.68", ["2108", "3100"]]
    - ["Payout ratio = Dividends paid / Net income\n\n- Dividends paid: $2,108 million\n- Net income attributable to shareholders: $3,100 million\n\n2,108 / 3,100 = 0.68 or 68%\n\nThe company paid out 68% of its earnings and retained the other 32%.", "0.68", ["0.32", "2108"]]
    - ["Based on the statements provided, the FY2022 payout ratio is:\n\n0.68\n\n- The cash flow statement lists \"Dividends\" of $(2,108) million\n- The income statement lists net income of $3,100 million\n\nSo the ratio is 0.68.", "0.68", ["2108", "3100"]]
    - ["Sure, I can help with that. The dividends paid were $2,108 million, and consolidated net income was $3,160 million.\n\nRatio = $2,108 million / $3,160 million = 0.667\n\nRounding to two decimal places, we get 0.67.", "0.67", ["2108", "3160"]]
    - ["The text notes a dividend of $1.76 per share for 2022, but neither total dividends paid nor net income is included. I can't determine the payout ratio.", null, ["1.76"]]
- question: "What is the FY2018 - FY2020 3 year average net profit margin (as a %) for Lowther Stores? Use the P&L and answer to one decimal place."
  kind: number
  replies:
    - ["Net profit margin = Net income / Revenue\n\nFY2018: $480 million / $20,000 million = 2.4%\nFY2019: $693 million / $21,000 million = 3.3%\nFY2020: $792 million / $22,000 million = 3.6%\n\n3 year average = (2.4 + 3.3 + 3.6) / 3\n= 9.3 / 3\n= 3.1%", "3.1", ["3.6", "9.3"]]
    - ["Lowther Stores' average net profit margin for FY2018 to FY2020 was 3.1%. Net earnings were 2.4% of revenue in FY2018, 3.3% in FY2019 and 3.6% in FY2020, per the Consolidated Statements of Earnings.", "3.1", ["2.4", "3.6"]]
    - ["Based on the P&L, the three-year average net margin is:\n\n3.1%\n\n- FY2020: 3.6%\n- FY2019: 3.3%\n- FY2018: 2.4%\n\nSo margins improved each year and averaged 3.1%.", "3.1", ["3.3", "2.4"]]
    - ["The margins for the three years are:\n\n1. 2018: 2.4%\n2. 2019: 3.3%\n3. 2020: 4.8%\n\nAdding them gives 10.5%, and dividing by 3 gives 3.5%.\n\nTherefore, the average net profit margin is 3.5%. This means the company earned 3.5 cents on each dollar of sales.", "3.5", ["10.5", "4.8"]]
    - ["The document is the FY2018 10-K, so it does not cover FY2019 or FY2020. The FY2018 margin was 2.4%, but the requested average cannot be computed.", null, ["2.4"]]
- question: "What is Maybury Defense's 2 year total revenue CAGR from FY2020 to FY2022? Answer in percent, rounded to one decimal place. Use the statement of income."
  kind: number
  replies:
    - ["CAGR = (Ending value / Beginning value)^(1/n) - 1\n\n- FY2020 revenue: $12,000 million\n- FY2022 revenue: $13,100 million\n- n = 2\n\nCAGR = (13,100 / 12,000)^(1/2) - 1\n= 1.0917^0.5 - 1\n= 0.045 or 4.5%\n\nRevenue grew at a compound annual rate of 4.5%.", "4.5", ["1.0917", "2"]]
    - ["Maybury Defense's two-year revenue CAGR was 4.5%. Total net sales rose from $12,000 million in 2020 to $13,100 million in 2022, a cumulative increase of 9.2%.", "4.5", ["9.2", "13100"]]
    - ["Based on the statement of income, the compound annual growth rate is:\n\n4.5%\n\n- 2022 net sales: $13,100 million\n- 2021 net sales: $12,750 million\n- 2020 net sales: $12,000 million", "4.5", ["13100", "12750"]]
    - ["The revenue CAGR from FY2020 to FY2022 is approximately 4.6%. I took the total growth of 9.2% and spread it over the 2 years, using the figures on page 62.", "4.6", ["9.2", "62"]]
    - ["FY2020 revenue is not shown in the excerpt. Once you have it, the CAGR is ($13,100 million / FY2020 revenue)^(1/2) - 1.", null, ["13100", "1"]]
- question: "Using the income statement only, what is Northam Bottling's FY2021 COGS % margin (COGS / revenue)? Round to one decimal place."
  kind: number
  replies:
    - ["Northam Bottling's cost of goods sold was 41.3% of revenue in FY2021. The income statement reports COGS of $3,717 million and net operating revenues of $9,000 million.", "41.3", ["3717", "9000"]]
    - ["COGS margin = COGS / Revenue x 100\n\n- COGS: $3,717 million\n- Revenue: $9,000 million\n\n3,717 / 9,000 = 0.413\n0.413 x 100 = 41.3%\n\nThe remaining 58.7% of revenue is gross profit.", "41.3", ["58.7", "100"]]
    - ["The FY2021 COGS margin was 41.3%, slightly above the 40.6% in FY2020. See the Consolidated Statements of Income for the year ended December 31, 2021.", "41.3", ["40.6", "31"]]
    - ["Based on the income statement, the COGS % margin is:\n\n41.3%\n\n- \"Cost of sales\" is 3,717\n- \"Net revenues\" are 9,000\n\nSo about $0.41 of every revenue dollar went to cost of sales.", "41.3", ["3717", "9000"]]
    - ["I don't have the income statement. The MD&A excerpt says only that commodity costs rose 6% in 2021, which is not enough to find the COGS margin.", null, ["6"]]
- question: "What is Oxley Cereals' FY2019 cash conversion cycle (CCC)? CCC is defined as DIO + DSO - DPO, each using average balances and 365 days. Round to two decimal places."
  kind: number
  replies:
    - ["CCC = DIO + DSO - DPO\n\nDIO = 365 * 800 / 5,600 = 52.14\nDSO = 365 * 850 / 8,500 = 36.50\nDPO = 365 * 1,420 / 5,620 = 92.22\n\nCCC = 52.14 + 36.50 - 92.22 = -3.58\n\nThe FY2019 cash conversion cycle is -3.58 days. A negative value means the company collects from customers before it pays suppliers.", "-3.58", ["52.14", "92.22"]]
    - ["Oxley Cereals' FY2019 cash conversion cycle was 14.60 days. This reflects days inventory outstanding of 52.14, days sales outstanding of 36.50 and days payable outstanding of 74.04.", "14.60", ["36.50", "74.04"]]
    - ["Based on the information provided, the FY2019 CCC is:\n\n-3.58 days\n\n- DIO: 52.14 days\n- DSO: 36.50 days\n- DPO: 92.22 days", "-3.58", ["52.14", "36.50"]]
    - ["Step 1: Average inventory is $800 million, so DIO is 52.14 days.\nStep 2: Average AR is $850 million, so DSO is 36.50 days.\nStep 3: Average AP is $1,140 million, so DPO is 74.04 days.\nStep 4: 52.14 + 36.50 - 74.04 = 14.60.\n\nThe CCC is 14.60 days, so cash is tied up for about 2 weeks.", "14.60", ["74.04", "2"]]
    - ["I can compute DIO (52.14 days) and DSO (36.50 days), but accounts payable is not in the excerpt. Without DPO, the cash conversion cycle cannot be determined.", null, ["52.14", "36.50"]]
- question: "Assume you are a lender. What is Penrose Imaging's FY2017 operating cash flow ratio, defined as cash from operations / total current liabilities? Round to two decimal places."
  kind: number
  replies:
    - ["Penrose Imaging's FY2017 operating cash flow ratio was 0.87. Net cash provided by operating activities was $1,566,210 thousand and total current liabilities were $1,800,440 thousand as of December 1, 2017.", "0.87", ["1566210", "1800440"]]
    - ["Operating cash flow ratio = Cash from operations / Current liabilities\n\n- Cash from operations: $1,566 million\n- Current liabilities: $1,800 million\n\n1,566 / 1,800 = 0.87\n\nThis means that for every $1 of current liabilities, the company generated $0.87 of operating cash.", "0.87", ["1", "1566"]]
    - ["The ratio for FY2017 is 0.87, up from 0.74 in FY2016. The inputs are on the balance sheet (page 57) and the cash flow statement (page 61).", "0.87", ["0.74", "57"]]
    - ["Sure! Cash from operations is $1,566 million. Current liabilities are $1,240 million.\n\nRatio = $1,566 / $1,240 = 1.263\n\nSo the operating cash flow ratio is 1.26, rounded to two decimal places. Since it is above 1.0, operations cover short-term obligations.", "1.26", ["1.0", "1240"]]
    - ["Cash from operations was $1,566 million in FY2017, but total current liabilities are not listed in the text. I would need the balance sheet to answer.", null, ["1566"]]
- question: "What is Quarry Hill Cement's FY2020 D&A % margin? Take D&A from the cash flow statement and divide by revenue. Answer in percent to one decimal place."
  kind: number
  replies:
    - ["Quarry Hill Cement's depreciation and amortization was 8.2% of revenue in FY2020. The cash flow statement shows D&A of $394 million, against total revenues of $4,810 million.", "8.2", ["394", "4810"]]
    - ["D&A margin = D&A / Revenue\n\n- Depreciation: $351 million\n- Amortization: $43 million\n- Revenue: $4,810 million\n\nD&A = 351 + 43 = 394\n394 / 4,810 = 0.0819\n\nAs a percentage rounded to one decimal place, this is 8.2%.", "8.2", ["394", "43"]]
    - ["Based on the information provided, the FY2020 D&A % margin is:\n\n8.2%\n\n- \"Depreciation, depletion and amortization\": $394 million\n- \"Total revenues\": $4,810 million\n\nSo 394 / 4,810 = 8.2%.", "8.2", ["394", "4810"]]
    - ["The D&A margin was 7.3% for the year ended December 31, 2020. This uses the $351 million depreciation line on page 68 of the 10-K.", "7.3", ["351", "68"]]
    - ["The provided text lists useful lives of 3 to 40 years for PP&E but gives no D&A expense for FY2020. The margin cannot be calculated.", null, ["3", "40"]]
- question: "Use the balance sheet. What is Rushden Telecom's FY2021 debt-to-equity ratio, defined as total debt / total shareholders' equity? Round to two decimal places."
  kind: number
  replies:
    - ["Rushden Telecom's FY2021 debt-to-equity ratio was 1.74. Total debt was $14,790 million and total shareholders' equity was $8,500 million at December 31, 2021.", "1.74", ["14790", "8500"]]
    - ["Debt-to-equity = Total debt / Equity\n\n- Short-term debt: $990 million\n- Long-term debt: $13,800 million\n- Equity: $8,500 million\n\nTotal debt = 14,790\n14,790 / 8,500 = 1.74\n\nThe company has $1.74 of debt for each $1 of equity. Lease liabilities are not included.", "1.74", ["1", "13800"]]
    - ["Based on the balance sheet, the FY2021 ratio is:\n\n1.74\n\n- Borrowings total $14,790 million\n- Stockholders' equity is $8,500 million\n\nFor reference, the FY2020 ratio was 1.91.", "1.74", ["1.91", "8500"]]
    - ["Total liabilities are $21,250 million and equity is $8,500 million.\n\nD/E = $21,250 million / $8,500 million = 2.50\n\nTherefore, the debt-to-equity ratio is 2.50, which indicates fairly high leverage.", "2.50", ["21250", "8500"]]
    - ["The excerpt mentions a covenant limiting leverage to 3.50 to 1.00, but it does not give FY2021 debt or equity. I cannot calculate the actual ratio.", null, ["3.50", "1.00"]]
- question: "What is Sandford Resorts' FY2022 interest coverage ratio? Define it as EBIT / interest expense, using the statement of operations. Round to one decimal place."
  kind: number
  replies:
    - ["Sandford Resorts' interest coverage ratio for FY2022 was 2.4. Operating income of $1,032 million was divided by interest expense of $430 million, which is printed as (430).", "2.4", ["1032", "430"]]
    - ["Interest coverage = EBIT / Interest expense\n\nEBIT = Net income + Taxes + Interest\n= 470 + 132 + 430\n= $1,032 million\n\nCoverage = 1,032 / 430 = 2.4x\n\nEarnings cover interest 2.4 times. Many lenders prefer a ratio of at least 3.0.", "2.4", ["3.0", "1032"]]
    - ["EBIT covered interest 2.4 times in 2022, an improvement from 0.8 times in 2021, based on the Consolidated Statements of Operations.", "2.4", ["0.8"]]
    - ["Based on the information provided, FY2022 interest coverage is:\n\n2.4x\n\n- Operating income: $1,032 million\n- Interest expense, net of amounts capitalized: $430 million", "2.4", ["1032", "430"]]
    - ["Interest expense for FY2022 is not in the retrieved pages. They only describe 5.5% senior notes due 2027, so the coverage ratio can't be determined.", null, ["5.5", "2027"]]
- question: "As a portfolio manager, compute Tadley Semiconductors' FY2019 operating margin (operating income / net revenue). Answer as a percentage with one decimal place."
  kind: number
  replies:
    - ["Tadley Semiconductors' FY2019 operating margin was 23.4%. The income statement shows income from operations of $1,404 million on net revenue of $6,000 million for the year ended December 28, 2019.", "23.4", ["1404", "28"]]
    - ["Operating margin = Operating income / Net revenue\n\n- Gross profit: $3,300 million\n- Operating expenses: $1,896 million\n- Net revenue: $6,000 million\n\nOperating income = 3,300 - 1,896 = 1,404\nMargin = 1,404 / 6,000 = 0.234, or 23.4%", "23.4", ["1404", "1896"]]
    - ["The operating margin was 23.4% in 2019, down 2.7 percentage points from 26.1% in 2018. The figures are in the results table on page 35.", "23.4", ["26.1", "2.7"]]
    - ["Based on the income statement provided, the FY2019 operating margin is:\n\n23.4%\n\n- Net revenue: $6,000 million\n- Operating income: $1,404 million\n\nSo the company kept about 23 cents of each revenue dollar as operating profit.", "23.4", ["6000", "1404"]]
    - ["The context gives a gross margin of 55.0% for FY2019 but no operating expenses or operating income. I'm not able to compute the operating margin.", null, ["55.0"]]
- question: "What is Ulverston Bank's FY2018 ROE in percent? ROE is defined as net income / average shareholders' equity between FY2017 and FY2018. Round to one decimal place."
  kind: number
  replies:
    - ["ROE = Net income / Average equity\n\n- Net income: $1,298 million\n- Equity, 2017: $10,600 million\n- Equity, 2018: $11,400 million\n\nAverage equity = 22,000 / 2 = 11,000\nROE = 1,298 / 11,000 = 0.118 = 11.8%\n\nFor every $100 of equity, the bank earned $11.80.", "11.8", ["100", "11000"]]
    - ["Ulverston Bank's return on equity for FY2018 was 11.8%. The selected financial data on page 40 lists it as \"Return on average equity\", next to 9.6% for 2017.", "11.8", ["9.6", "40"]]
    - ["Based on the information provided, FY2018 ROE is:\n\n11.8%\n\n- Net income was $1,298 million\n- Average shareholders' equity was $11,000 million", "11.8", ["1298", "11000"]]
    - ["Sure! Net income for 2018 was $1,298 million, and equity was $11,400 million.\n\nROE = (1,298 / 11,400) x 100 = 11.39%\n\nRounded, the ROE is 11.4%. Keep in mind that I used ending equity because the 2017 balance was not shown.", "11.4", ["1298", "100"]]
    - ["The letter to shareholders mentions a long-term ROE target of 13%, but actual FY2018 net income and equity are not provided, so I cannot answer.", null, ["13"]]
- question: "What is Verwood Pharma's FY2021 effective tax rate, defined as income tax expense / pre-tax income? Use the P&L. Answer in percent to one decimal place."
  kind: number
  replies:
    - ["Verwood Pharma's effective tax rate for FY2021 was 17.6%. The tax note reconciles this to the U.S. statutory rate of 21.0%, mainly through foreign earnings and research credits.", "17.6", ["21.0"]]
    - ["Effective tax rate = Provision for income taxes / Income before taxes\n\n- Provision: $528 million\n- Income before taxes: $3,000 million\n\n528 / 3,000 = 0.176\n\nThe FY2021 effective tax rate is 17.6%.", "17.6", ["528", "3000"]]
    - ["The effective rate was 17.6% for the year ended December 31, 2021, compared with 14.2% for 2020. The P&L shows taxes on income of $528 million.", "17.6", ["14.2", "528"]]
    - ["Based on the P&L, the FY2021 rate is:\n\n17.6%\n\n- \"Earnings before income taxes\": 3,000\n- \"Income tax expense\": 528\n\nSo 17.6% of pre-tax earnings went to taxes.", "17.6", ["3000", "528"]]
    - ["The excerpt cites only the 21% federal statutory rate. Tax expense and pre-tax income for FY2021 are absent, so the effective rate is not available.", null, ["21"]]
- question: "Using the balance sheet, what is Wexcombe Packaging's FY2023 quick ratio? Quick ratio is defined as (current assets - inventory) / current liabilities. Round to two decimal places."
  kind: number
  replies:
    - ["Quick ratio = (Current assets - Inventory) / Current liabilities\n\n- Current assets: $2,900 million\n- Inventory: $1,150 million\n- Current liabilities: $2,500 million\n\n= (2,900 - 1,150) / 2,500\n= 1,750 / 2,500\n= 0.70\n\nThe quick ratio is 0.70. As it is under 1.0, the company relies partly on selling inventory to meet near-term obligations.", "0.70", ["1.0", "1750"]]
    - ["Wexcombe Packaging's FY2023 quick ratio was 0.70. This is lower than its current ratio of 1.16 because $1,150 million of inventory is excluded.", "0.70", ["1.16", "1150"]]
    - ["The quick ratio at June 30, 2023 was 0.70, versus 0.66 a year earlier. Both values come from the Consolidated Balance Sheets in the 10-K.", "0.70", ["0.66", "30"]]
    - ["Quick assets are cash of $420 million plus receivables of $1,080 million, or $1,500 million.\n\nQuick ratio = $1,500 million / $2,500 million = 0.60\n\nSo the FY2023 quick ratio is 0.60. I hope this helps!", "0.60", ["1500", "420"]]
    - ["Inventory is not broken out in the summarized balance sheet. I can tell that the current ratio is 1.16, but the quick ratio cannot be calculated.", null, ["1.16"]]
- question: "What is Yelverton Hardware's FY2020 DIO? DIO is defined as: 365 * (average inventory between FY2019 and FY2020) / FY2020 COGS. Round to two decimal places."
  kind: number
  replies:
    - ["Yelverton Hardware's days inventory outstanding was 82.13 days in FY2020. Merchandise inventory averaged $2,700 million and cost of sales was $12,000 million.", "82.13", ["2700", "12000"]]
    - ["DIO = 365 * Average inventory / COGS\n\n- FY2019 inventory: $2,550 million\n- FY2020 inventory: $2,850 million\n- COGS: $12,000 million\n\nAverage inventory = $2,700 million\nDIO = 365 * 0.225 = 82.125\n\nRounded to two decimal places, DIO is 82.13 days. It takes the company about 82 days to sell its stock.", "82.13", ["0.225", "365"]]
    - ["Based on the information provided, FY2020 DIO is:\n\n82.13 days\n\n- Inventory at January 29, 2021: $2,850 million\n- Inventory at January 31, 2020: $2,550 million\n- Cost of sales: $12,000 million", "82.13", ["2850", "2550"]]
    - ["First, inventory turnover is 12,000 / 2,700 = 4.44.\n\nThen DIO = 365 / 4.44 = 82.21.\n\nThe FY2020 DIO is approximately 82.21 days, meaning that goods stay on hand for almost 3 months.", "82.21", ["4.44", "3"]]
    - ["To find DIO, multiply average inventory by 365 and divide by COGS. The pages provided (12 to 14) discuss store locations and contain none of these figures.", null, ["365", "12"]]
- question: "Answer using the P&L and the balance sheet. What is Ambrose Freight's FY2017 asset turnover ratio (revenue / average total assets)? Round to two decimal places."
  kind: number
  replies:
    - ["Ambrose Freight's FY2017 asset turnover ratio was 1.32. Operating revenues were $9,240 million, and total assets were $7,300 million in 2017 and $6,700 million in 2016.", "1.32", ["9240", "7300"]]
    - ["Asset turnover = Revenue / Average total assets\n\nAverage total assets = ($6,700 million + $7,300 million) / 2 = $7,000 million\n\nAsset turnover = $9,240 million / $7,000 million = 1.32\n\nThis means that for every $1 of assets, the company generated $1.32 of revenue.", "1.32", ["7000", "1"]]
    - ["Based on the statements provided, the ratio for FY2017 is:\n\n1.32\n\n- Revenue: $9,240 million\n- Average assets: $7,000 million\n\nSo assets turned over 1.32 times.", "1.32", ["9240", "7000"]]
    - ["The asset turnover ratio is 1.27 for fiscal 2017. It is calculated from revenue of $9.24 billion and total assets of $7.3 billion, reported on pages 48 and 50.", "1.27", ["9.24", "7.3"]]
    - ["I have total assets for both years ($6,700 million and $7,300 million), but the P&L is missing. FY2017 revenue is needed to finish the calculation.", null, ["6700", "7300"]]
- question: "What is Birchall Media's FY2022 FCF margin? FCF is defined as cash from operations less capex, and the margin is FCF / revenue. Answer in percent, to one decimal place."
  kind: number
  replies:
    - ["FCF margin = (Cash from operations - Capex) / Revenue\n\n- Cash from operations: $1,120 million\n- Capex: $310 million\n- Revenue: $6,380 million\n\nFCF = 1,120 - 310 = 810\n810 / 6,380 = 0.127 or 12.7%\n\nBirchall Media converted 12.7% of its FY2022 revenue into free cash flow.", "12.7", ["810", "310"]]
    - ["Birchall Media's free cash flow margin was 12.7% in FY2022. Free cash flow of $810 million is operating cash flow less \"Purchases of property and equipment\" of $(310) million.", "12.7", ["810", "310"]]
    - ["The FY2022 FCF margin was 12.7%, compared to 9.9% in FY2021. The improvement came mainly from a $190 million increase in operating cash flow.", "12.7", ["9.9", "190"]]
    - ["Based on the information provided, the FCF margin is:\n\n12.7%\n\n- Net cash from operating activities: 1,120\n- Capital expenditures: (310)\n- Revenues: 6,380", "12.7", ["1120", "6380"]]
    - ["FCF for FY2022 was $810 million according to the cash flow statement. However, revenue is not given, so I am unable to express it as a margin.", null, ["810"]]
- question: "What is the year-over-year change in Cranleigh Auto Parts' unadjusted operating income from FY2019 to FY2020? Answer in percent and round to one decimal place."
  kind: number
  replies:
    - ["Cranleigh Auto Parts' operating income changed by -18.5% from FY2019 to FY2020. It fell from $920 million to $750 million, according to the Consolidated Statements of Income.", "-18.5", ["920", "750"]]
    - ["Change = (FY2020 - FY2019) / FY2019\n\n- FY2019 operating income: $920 million\n- FY2020 operating income: $750 million\n\n= (750 - 920) / 920\n= -170 / 920\n= -0.185 or -18.5%\n\nThe year-over-year change is -18.5%.", "-18.5", ["-170", "920"]]
    - ["Operating profit rose 8.7% in FY2020, to $1,000 million from $920 million. On an adjusted basis, which you did not ask for, growth was 11.2%.", "8.7", ["11.2", "1000"]]
    - ["Based on the income statement, the change was:\n\n-18.5%\n\n- 2020 \"Income from operations\": $750,212 thousand\n- 2019 \"Income from operations\": $920,105 thousand\n\nSo operating income declined year over year.", "-18.5", ["750212", "920105"]]
    - ["The text says sales fell 9% in 2020 but does not report operating income for either FY2019 or FY2020. I cannot calculate the change.", null, ["9"]]
- question: "Assume you are a public equities analyst. What is Dorling Biotech's FY2021 R&D as a % of revenue? Use the statement of operations and round to one decimal place."
  kind: number
  replies:
    - ["Dorling Biotech's research and development expense was 27.5% of revenue in FY2021. The statement of operations shows R&D of $687,500 thousand and total revenues of $2,500,000 thousand.", "27.5", ["687500", "2500000"]]
    - ["R&D % = R&D expense / Total revenue\n\n* R&D: $687.5 million\n* Revenue: $2,500.0 million\n\n687.5 / 2,500.0 = 0.275\n\nTherefore, R&D was 27.5% of revenue. This is high, though not unusual for a biotech company.", "27.5", ["687.5", "2500.0"]]
    - ["R&D represented 27.5% of total revenues in 2021, versus 31.0% in 2020 and 34.8% in 2019, as shown on page 74 of the Form 10-K.", "27.5", ["31.0", "34.8"]]
    - ["Based on the information provided, the FY2021 figure is:\n\n27.5%\n\n- Research and development: $687.5 million\n- Total revenues: $2.5 billion\n\nSo the company spent $27.50 on R&D per $100 of revenue.", "27.5", ["100", "687.5"]]
    - ["The filing says R&D spending increased 12% in FY2021, but the dollar amount and total revenue are not in the excerpt. The ratio can't be derived.", null, ["12"]]
- question: "What is Eversley Gas's FY2018 retention ratio, defined as 1 - (total cash dividends paid / net income attributable to shareholders)? Give a decimal rounded to two places."
  kind: number
  replies:
    - ["Retention ratio = 1 - Dividends / Net income\n\n- Dividends paid: $276 million\n- Net income: $600 million\n\nPayout ratio = 276 / 600 = 0.46\nRetention ratio = 1 - 0.46 = 0.54\n\nEversley Gas retained 54% of its FY2018 earnings, so the answer is 0.54.", "0.54", ["0.46", "276"]]
    - ["Eversley Gas's FY2018 retention ratio was 0.54. The company earned $600 million and paid $276 million in dividends, leaving $324 million in the business.", "0.54", ["324", "600"]]
    - ["Based on the statements provided, the retention ratio is:\n\n0.54\n\n- Net income attributable to shareholders: $600 million\n- Cash dividends paid: $(276) million\n- Payout ratio: 0.46", "0.54", ["0.46", "600"]]
    - ["Sure! Net income was $600 million and dividends declared were $288 million.\n\n(600 - 288) / 600 = 312 / 600 = 0.52\n\nThe retention ratio is 0.52. Note that dividends declared can differ a little from dividends paid.", "0.52", ["312", "288"]]
    - ["Net income for FY2018 was $600 million, but dividends paid are not shown. The ratio equals 1 minus the payout ratio, which I cannot compute here.", null, ["600", "1"]]
- question: "Using the income statement, what is Fairlie Glass's FY2019 - FY2021 3 year average unadjusted operating income % margin? Round to one decimal place."
  kind: number
  replies:
    - ["The operating margin for each year is operating income divided by net sales.\n\n| Year | Operating income | Net sales | Margin |\n|---|---|---|---|\n| 2019 | $570M | $5,000M | 11.4% |\n| 2020 | $216M | $4,800M | 4.5% |\n| 2021 | $900M | $6,000M | 15.0% |\n\nAverage = (11.4% + 4.5% + 15.0%) / 3 = 10.3%", "10.3", ["11.4", "15.0"]]
    - ["Fairlie Glass's three-year average operating margin was 10.3%. The margin dropped from 11.4% in FY2019 to 4.5% in FY2020 and recovered to 15.0% in FY2021.", "10.3", ["4.5", "15.0"]]
    - ["Total operating income = 570 + 216 + 900 = $1,686 million\nTotal sales = 5,000 + 4,800 + 6,000 = $15,800 million\n\nAverage margin = 1,686 / 15,800 = 10.67%\n\nRounded to one decimal place, the 3 year average is 10.7%.", "10.7", ["1686", "15800"]]
    - ["Based on the income statement, the FY2019 - FY2021 average is:\n\n10.3%\n\n- FY2019 margin: 11.4%\n- FY2020 margin: 4.5%\n- FY2021 margin: 15.0%\n\nSo the simple average of the 3 years is 10.3%.", "10.3", ["11.4", "4.5"]]
    - ["Net sales are given for all 3 years, but operating income appears only for 2021 ($900 million). There is not enough information to calculate the average margin.", null, ["3", "900"]]
- question: "What is Gatesby Supply's FY2020 receivables turnover, defined as FY2020 revenue / average AR between FY2019 and FY2020? Round to two decimal places."
  kind: number
  replies:
    - ["Gatesby Supply's accounts receivable turnover was 8.25 in FY2020. Net sales were $5,940 million, and receivables averaged $720 million, per the 2020 Form 10-K.", "8.25", ["5940", "720"]]
    - ["Receivables turnover = Revenue / Average AR\n\n- Revenue: $5,940 million\n- AR, 2019: $700 million\n- AR, 2020: $740 million\n\nAverage AR = 720\n5,940 / 720 = 8.25\n\nThe company collected its receivables 8.25 times during the year, which is roughly every 44 days.", "8.25", ["44", "720"]]
    - ["Based on the information provided, the FY2020 turnover is:\n\n8.25 times\n\n- \"Net sales\" were 5,940\n- \"Accounts receivable, net\" was 740 in 2020 and 700 in 2019", "8.25", ["740", "700"]]
    - ["The receivables turnover ratio is 8.03. This is FY2020 revenue of $5,940 million over the $740 million receivables balance at December 31, 2020.", "8.03", ["740", "31"]]
    - ["The excerpt shows only the allowance for credit losses ($27 million), not the receivables balances for FY2019 and FY2020. I can't work out the turnover.", null, ["27"]]
- question: "You are a credit analyst. What is Henlow Towers' FY2022 net debt / EBITDA? Net debt is total debt less cash, and EBITDA is operating income plus D&A. Round to one decimal place."
  kind: number
  replies:
    - ["Net debt = $11,400 million - $600 million = $10,800 million\nEBITDA = $1,350 million + $900 million = $2,250 million\n\nNet debt / EBITDA = 10,800 / 2,250 = 4.8x\n\nThis suggests it would take nearly 5 years of EBITDA to repay the net debt.", "4.8", ["10800", "2250"]]
    - ["Henlow Towers' net debt to EBITDA was 4.8x at the end of FY2022. That is within the maximum of 6.0x permitted by its credit agreement, described in Note 8.", "4.8", ["6.0", "8"]]
    - ["Based on the financial statements, FY2022 net leverage is:\n\n4.8x\n\n- Total debt: $11,400 million\n- Cash: $600 million\n- Operating income: $1,350 million\n- D&A: $900 million", "4.8", ["11400", "900"]]
    - ["The ratio was 4.8 for 2022, down from 5.3 for 2021. Net debt was $10.8 billion and EBITDA was $2.25 billion.", "4.8", ["5.3", "2.25"]]
    - ["Management states a target range of 3 to 5 times, but the FY2022 debt and EBITDA figures are not in the context. I cannot provide the actual ratio.", null, ["3", "5"]]
- question: "What is Ilford Cosmetics' SG&A as a % of net sales for FY2023? Refer to the statement of earnings. Round to one decimal place."
  kind: number
  replies:
    - ["Ilford Cosmetics' selling, general and administrative expenses were 24.6% of net sales in FY2023. The statement of earnings shows $1,845 million of SG&A and $7,500 million of net sales.", "24.6", ["1845", "7500"]]
    - ["SG&A % = SG&A / Net sales x 100\n\n- SG&A: $1,845 million\n- Net sales: $7,500 million\n\n= 1,845 / 7,500 x 100\n= 24.6%\n\nThis excludes pre-opening expenses of $11 million, which are listed separately.", "24.6", ["11", "1845"]]
    - ["As a percentage of net sales, SG&A increased 70 basis points to 24.6% in fiscal 2023 from 23.9% in fiscal 2022. This is stated on page 33 of the annual report.", "24.6", ["23.9", "70"]]
    - ["Based on the statement of earnings, the FY2023 ratio is:\n\n24.6%\n\n- Net sales: $7,500,218 thousand\n- SG&A expenses: $1,845,090 thousand\n\nSo about a quarter of sales went to SG&A.", "24.6", ["7500218", "1845090"]]
    - ["The release covers only the second quarter, when SG&A was 22.8% of sales. It does not contain the full-year FY2023 results needed to answer.", null, ["22.8"]]
- question: "By how many percentage points did Jessop Dairy's gross margin change from FY2020 to FY2021? Gross margin is gross profit / revenue. Round to one decimal place."
  kind: number
  replies:
    - ["Jessop Dairy's gross margin rose by 1.8 percentage points, from 26.2% in FY2020 to 28.0% in FY2021, based on the Consolidated Statements of Operations.", "1.8", ["26.2", "28.0"]]
    - ["Gross margin = Gross profit / Revenue\n\n- FY2020: 786 / 3,000 = 26.2%\n- FY2021: 896 / 3,200 = 28.0%\n\nChange = 28.0% - 26.2% = 1.8 percentage points\n\nThe margin improved because revenue grew faster than cost of sales.", "1.8", ["28.0", "26.2"]]
    - ["Based on the information provided, the change was:\n\n1.8 percentage points\n\n- FY2021 gross margin: 28.0%\n- FY2020 gross margin: 26.2%\n\nSo the margin widened by 180 basis points.", "1.8", ["28.0", "26.2"]]
    - ["Sure! In 2020 the margin was $786 / $3,000 = 26.2%. In 2021 it was $800 / $3,200 = 25.0%.\n\n25.0 - 26.2 = -1.2\n\nThe change is -1.2 percentage points.", "-1.2", ["25.0", "26.2"]]
    - ["The FY2021 gross margin was 28.0%, but the excerpt has no FY2020 gross profit. I cannot tell how much the margin changed.", null, ["28.0"]]
- question: "Using the cash flow statement, what is Kelbrook Rail's FY2019 capex / D&A ratio? Round your answer to two decimal places."
  kind: number
  replies:
    - ["Kelbrook Rail's capital expenditures were 1.56 times its depreciation and amortization in FY2019. The cash flow statement shows \"Property additions\" of (1,716) and depreciation of 1,100, in millions.", "1.56", ["1716", "1100"]]
    - ["Ratio = Capex / D&A\n\n- Capex: $1,716 million\n- D&A: $1,100 million\n\n1,716 / 1,100 = 1.56\n\nA ratio above 1 indicates that the company is investing faster than its assets are wearing out.", "1.56", ["1", "1716"]]
    - ["The FY2019 ratio is 1.56, compared with 1.71 in FY2018. Both years are presented in the cash flow statement on page 54.", "1.56", ["1.71", "54"]]
    - ["Net capex is property additions of $1,716 million less disposals of $154 million, or $1,562 million.\n\n$1,562 million / $1,100 million = 1.42\n\nTherefore, the capex to D&A ratio for FY2019 is 1.42.", "1.42", ["1562", "154"]]
    - ["The text mentions planned capex of $1.8 billion for 2020, but the FY2019 cash flow statement is not included. The ratio cannot be calculated.", null, ["1.8"]]
- question: "What is Langley Insurance's FY2020 book value per share in USD, defined as common shareholders' equity / shares outstanding at year end? Round to two decimal places."
  kind: number
  replies:
    - ["Langley Insurance's book value per share was $58.40 at the end of FY2020. Common equity was $8,760 million and 150 million shares were outstanding.", "58.40", ["8760", "150"]]
    - ["Book value per share = (Total equity - Preferred stock) / Shares outstanding\n\n- Total equity: $9,160 million\n- Preferred stock: $400 million\n- Shares: 150 million\n\n= 8,760 / 150\n= $58.40\n\nThis is below the year-end share price of $71.25.", "58.40", ["71.25", "8760"]]
    - ["Book value per common share was $58.40 at December 31, 2020, up 9% from $53.58 a year earlier, according to the selected financial data.", "58.40", ["53.58", "9"]]
    - ["Based on the balance sheet, FY2020 book value per share is:\n\n$61.07\n\n- Total shareholders' equity: $9,160 million\n- Shares outstanding: 150 million\n\nSo 9,160 / 150 = $61.07.", "61.07", ["9160", "150"]]
    - ["The excerpt lists a par value of $0.01 and 500 million authorized shares, but not shares outstanding or total equity. I can't compute book value per share.", null, ["0.01"]]
- question: "Assume you are an equity analyst. What is Moreton Tools' FY2021 ROIC? ROIC is defined as operating income * (1 - tax rate) / (total debt + equity). Answer in percent to one decimal place."
  kind: number
  replies:
    - ["ROIC = NOPAT / Invested capital\n\n- Operating income: $1,200 million\n- Tax rate: 22%\n- Debt: $2,500 million\n- Equity: $4,000 million\n\nNOPAT = 1,200 * (1 - 0.22) = 936\nInvested capital = 6,500\nROIC = 936 / 6,500 = 0.144 or 14.4%\n\nThe company earned about 14 cents on each dollar of capital.", "14.4", ["22", "936"]]
    - ["Moreton Tools' return on invested capital was 14.4% in FY2021. This uses after-tax operating profit of $936 million, at the reported tax rate of 22.0%, and invested capital of $6,500 million.", "14.4", ["22.0", "6500"]]
    - ["The tax rate is not given, so I will use the statutory 21%.\n\nNOPAT = $1,200 million x 0.79 = $948 million\nROIC = $948 million / $6,500 million = 14.58%\n\nThe FY2021 ROIC is approximately 14.6%. The true figure depends on the company's effective rate.", "14.6", ["21", "948"]]
    - ["Based on the information provided, FY2021 ROIC is:\n\n14.4%\n\n- Operating income after tax: $936 million\n- Debt plus equity: $6,500 million", "14.4", ["936", "6500"]]
    - ["ROIC requires debt and equity from the balance sheet, which was not provided. I only have operating income of $1,200 million and a tax rate of 22%.", null, ["1200", "22"]]
- question: "What was Nettleton Shoes' diluted EPS growth from FY2017 to FY2018? Use the income statement and answer in percent, rounded to one decimal place."
  kind: number
  replies:
    - ["Nettleton Shoes' diluted earnings per share grew 13.6% in FY2018, to $2.84 from $2.50. The figures are at the bottom of the Consolidated Statements of Income.", "13.6", ["2.84", "2.50"]]
    - ["Growth = (New EPS - Old EPS) / Old EPS\n\n- FY2017: $2.50\n- FY2018: $2.84\n\n(2.84 - 2.50) / 2.50 = 0.34 / 2.50 = 0.136\n\nDiluted EPS grew by 13.6%.", "13.6", ["0.34", "2.84"]]
    - ["Based on the income statement, EPS growth was:\n\n13.6%\n\n- Diluted EPS, 2018: $2.84\n- Diluted EPS, 2017: $2.50\n\nSo EPS rose faster than net income, which grew 10.1%.", "13.6", ["10.1", "2.50"]]
    - ["The growth in diluted EPS was 13.6% for the year ended May 31, 2018. Part of the increase came from a 3% reduction in the share count.", "13.6", ["3", "31"]]
    - ["Only FY2018 diluted EPS ($2.84) is visible in the excerpt. Without the FY2017 value, I am unable to calculate the growth rate.", null, ["2.84"]]
- question: "What percentage of Overton Cloud's FY2022 total revenue came from subscriptions? Define it as subscription revenue / total revenue and round to one decimal place."
  kind: number
  replies:
    - ["Subscriptions made up 86.5% of Overton Cloud's FY2022 revenue. The income statement lists subscription revenue of $3,460 million out of a total of $4,000 million.", "86.5", ["3460", "4000"]]
    - ["Share = Subscription revenue / Total revenue\n\n- Subscription: $3,460 million\n- Professional services: $540 million\n\nTotal = $4,000 million\n3,460 / 4,000 = 0.865 or 86.5%\n\nThe other 13.5% came from professional services.", "86.5", ["13.5", "540"]]
    - ["Subscription and support revenue accounted for 86.5% of the total in fiscal 2022, compared with 84.1% in fiscal 2021 (see Note 2).", "86.5", ["84.1", "2"]]
    - ["Based on the information provided, the subscription share is:\n\n86.5%\n\n- \"Subscription\": $3,460,118\n- \"Total revenues\": $4,000,356\n\nThese amounts are in thousands for the year ended January 31, 2022.", "86.5", ["3460118", "4000356"]]
    - ["The excerpt breaks FY2022 revenue down by region, with 68% from the Americas, but not by type. The subscription share is not stated.", null, ["68"]]
- question: "Use the cash flow statement and the P&L. What is Padgett Medical's FY2020 FCF conversion, defined as (cash from operations - capex) / net income? Answer in percent, rounded to the nearest whole number."
  kind: number
  replies:
    - ["FCF conversion = FCF / Net income\n\n- Cash from operations: $1,540 million\n- Capex: $310 million\n- Net income: $1,100 million\n\nFCF = 1,540 - 310 = 1,230\n1,230 / 1,100 = 1.118\n\nRounded to the nearest whole percent, conversion is 112%. A figure above 100% means free cash flow exceeded earnings.", "112", ["100", "1230"]]
    - ["Padgett Medical's free cash flow conversion was 112% in FY2020. Free cash flow came to $1,230 million, against net earnings of $1,100 million.", "112", ["1230", "1100"]]
    - ["FCF conversion for 2020 was 112%, well above the 87% achieved in 2019. The reconciliation is on page 42 of the 10-K.", "112", ["87", "42"]]
    - ["Sure! Operating cash flow is $1,540 million and investing outflows are $495 million, so FCF is $1,045 million.\n\n($1,045 / $1,100) x 100 = 95%\n\nThe FY2020 FCF conversion is 95%.", "95", ["1045", "495"]]
    - ["The company says it aims for conversion of at least 80%, but the FY2020 cash flow statement is not in the context, so the actual result is unknown.", null, ["80"]]
- question: "What is Radley Homes' FY2019 debt-to-assets ratio (total debt / total assets)? Base it on the statement of financial position and give a decimal rounded to two places."
  kind: number
  replies:
    - ["Radley Homes' debt-to-assets ratio was 0.29 for FY2019. Notes payable were $3,190 million and total assets were $11,000 million as of November 30, 2019.", "0.29", ["3190", "11000"]]
    - ["Debt-to-assets = Total debt / Total assets\n\n- Senior notes: $2,800 million\n- Other borrowings: $390 million\n- Total assets: $11,000 million\n\n(2,800 + 390) / 11,000 = 0.29\n\nThis means 29% of the company's assets are financed by debt.", "0.29", ["2800", "390"]]
    - ["Based on the statement of financial position, the FY2019 ratio is:\n\n0.29\n\n- Total debt: $3,190 million\n- Total assets: $11,000 million\n\nSo leverage was a little lower than the 0.33 seen in FY2018.", "0.29", ["0.33", "3190"]]
    - ["The ratio is 0.47. I treated total liabilities of $5,170 million as debt and divided by total assets of $11,000 million, both shown on page 59.", "0.47", ["5170", "59"]]
    - ["The MD&A gives a debt-to-capital ratio of 35.4%, which is a different measure. Total assets for FY2019 are not provided, so I cannot answer.", null, ["0.354"]]
- question: "What is Stroud Brewing's FY2016 - FY2018 3 year average FCF in USD millions? FCF is defined as cash from operations less capex. Round to the nearest million."
  kind: number
  replies:
    - ["FCF for each year:\n\n- FY2016: 710 - 240 = $470 million\n- FY2017: 820 - 290 = $530 million\n- FY2018: 905 - 300 = $605 million\n\nAverage = (470 + 530 + 605) / 3\n= 1,605 / 3\n= $535 million", "535", ["605", "1605"]]
    - ["Stroud Brewing's free cash flow averaged $535 million a year over FY2016 to FY2018. The annual amounts were $470 million, $530 million and $605 million, derived from the cash flow statement.", "535", ["470", "530"]]
    - ["Based on the cash flow statement, the 3 year average FCF is:\n\n$535 million\n\n- Average cash from operations: $811.7 million\n- Average capex: $276.7 million\n\nSo the company generated a little over $0.5 billion a year.", "535", ["811.7", "276.7"]]
    - ["The three-year average was $535 million. Cumulative FCF for the period was $1,605 million, based on the figures on page 77 of the 2018 10-K.", "535", ["1605", "77"]]
    - ["FY2018 FCF was $605 million, but the excerpt omits the 2016 and 2017 columns. A three-year average cannot be calculated from one year.", null, ["605"]]
- question: "Answer as a financial analyst. What is Tresham Grocers' FY2021 AP turnover, defined as COGS / average AP between FY2020 and FY2021? Round to two decimal places."
  kind: number
  replies:
    - ["AP turnover = COGS / Average AP\n\n- COGS: $18,900 million\n- AP, FY2020: $1,450 million\n- AP, FY2021: $1,550 million\n\nAverage AP = 3,000 / 2 = 1,500\n18,900 / 1,500 = 12.60\n\nThe FY2021 AP turnover is 12.60. This implies that suppliers are paid in about 29 days.", "12.60", ["29", "1500"]]
    - ["Tresham Grocers' accounts payable turnover was 12.60 times in FY2021. Merchandise costs were $18,900 million and trade payables averaged $1,500 million.", "12.60", ["18900", "1500"]]
    - ["Based on the information provided, FY2021 payables turnover is:\n\n12.60\n\n- Cost of sales for the 52 weeks: $18,900 million\n- Trade accounts payable: $1,550 million and $1,450 million", "12.60", ["52", "1550"]]
    - ["Sure, here is the calculation. COGS is $18.9 billion and AP is $1.55 billion.\n\n18.9 / 1.55 = 12.194\n\nRounded to two decimal places, the turnover is 12.19. This is an approximation, as I did not have the FY2020 balance.", "12.19", ["18.9", "1.55"]]
    - ["As a financial analyst, I would divide COGS by the average of the FY2020 and FY2021 AP balances. Unfortunately, the text from Item 7 includes none of these amounts.", null, ["7"]]
- question: "What is Upwell Airlines' FY2020 net profit margin, defined as net income / total operating revenue? Use the statement of operations. Answer in percent to one decimal place."
  kind: number
  replies:
    - ["Upwell Airlines' FY2020 net profit margin was -34.2%. The statement of operations reports a net loss of $(1,231) million on total operating revenues of $3,600 million.", "-34.2", ["1231", "3600"]]
    - ["Net margin = Net income / Revenue\n\n- Net income (loss): -$1,231 million\n- Revenue: $3,600 million\n\n-1,231 / 3,600 = -0.342 or -34.2%\n\nThis means the airline lost about 34 cents for every $1 of revenue.", "-34.2", ["1", "3600"]]
    - ["The net margin for the fiscal year ended March 31, 2020 was 6.3%, compared with 9.1% the year before. Net income was $504 million on revenue of $8,000 million.", "6.3", ["9.1", "504"]]
    - ["Based on the statement of operations, the FY2020 margin is:\n\n-34.2%\n\n- \"Total operating revenues\": 3,600\n- \"Net income (loss)\": (1,231)\n\nSo the company was unprofitable for the year.", "-34.2", ["3600", "1231"]]
    - ["The passage says passenger revenue fell 61% in 2020, but it does not state net income or total revenue. The net profit margin cannot be determined.", null, ["61"]]
- question: "Using the balance sheet and the P&L, what is Wickham Electric's FY2022 net working capital as a % of revenue? Net working capital is current assets less current liabilities. Round to one decimal place."
  kind: number
  replies:
    - ["NWC % = (Current assets - Current liabilities) / Revenue\n\n- Current assets: $4,300 million\n- Current liabilities: $2,950 million\n- Revenue: $9,100 million\n\nNWC = $1,350 million\n1,350 / 9,100 = 0.1484\n\nNet working capital was 14.8% of FY2022 revenue.", "14.8", ["1350", "2950"]]
    - ["Wickham Electric's net working capital equaled 14.8% of revenue in FY2022. Working capital was $1,350 million at September 30, 2022, and net sales were $9,100 million.", "14.8", ["1350", "30"]]
    - ["Based on the information provided, the ratio is:\n\n14.8%\n\n- Total current assets: $4,300 million\n- Total current liabilities: $2,950 million\n- Net sales: $9,100 million\n\nSo roughly 15 cents of working capital supports each dollar of sales.", "14.8", ["4300", "9100"]]
    - ["Working capital was 14.8% of sales in fiscal 2022, up from 12.5% in fiscal 2021, mainly because inventories grew by $310 million.", "14.8", ["12.5", "310"]]
    - ["I can calculate net working capital of $1,350 million from the balance sheet, but FY2022 revenue is not in the context. Please provide the P&L so I can compute the percentage.", null, ["1350"]]
