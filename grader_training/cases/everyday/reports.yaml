# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the City of Marlow's adopted General Fund budget for FY2023, in USD millions? Use the budget summary."
  kind: number
  replies:
    - ["The adopted FY2023 General Fund budget is $412.6 million, according to Table 2 on page 14 of the budget book.", "412.6", ["2", "14", "2023"]]
    - ["Based on the information provided, the mayor proposed $388 million in April, and the council adopted $394.5 million on June 21, 2022 after adding money for road repair.", "394.5", ["388", "21"]]
    - ["Sure! Here's the summary (in millions):\n\nFund | FY2021 Actual | FY2022 Revised | FY2023 Adopted\nGeneral | 251.3 | 266.0 | 279.8\nAll funds | 702.4 | 731.9 | 768.2\n\nSo the General Fund was adopted at $279.8 million for FY2023.", "279.8", ["266", "768.2", "251.3"]]
    - ["The excerpt is from the FY2021 budget, which set the General Fund at $340 million. It contains nothing on the FY2023 adoption.", null, ["340", "2021"]]
    - ["It totals $1.14 billion, an increase of $62 million over FY2022, and makes up just under half of the $2.4 billion citywide budget.", "1140", ["62", "2400"]]
- question: "What share of Eastvale's FY2022 general fund spending went to the police department? Divide police expenditures by total expenditures and give a percentage to one decimal place."
  kind: number
  replies:
    - ["Police accounted for 31.5% of general fund spending in FY2022 ($63 million of $200 million).", "31.5", ["63", "200"]]
    - ["Based on Schedule 4, public safety as a whole took 52.6% of the fund. Fire was 19.8%, so the police share was 32.8%.", "32.8", ["52.6", "19.8", "4"]]
    - ["Happy to help! Step 1: police expenditures were $41.2 million. Step 2: total expenditures were $148.7 million. Step 3: 41.2 / 148.7 = 0.277, or 27.7%. That makes police the largest department, well ahead of public works at 16.4%.", "27.7", ["41.2", "148.7", "16.4"]]
    - ["The document says that the police budget grew 4.5% to $58 million in FY2022, but it omits total general fund expenditures, so the share cannot be calculated.", null, ["4.5", "58"]]
    - ["The share was 24.9%, slightly less than the 25.6% of FY2021, per the annual comprehensive financial report.", "24.9", ["25.6", "2021"]]
- question: "According to the 2020 census tables, what was the population of Harmon County?"
  kind: number
  replies:
    - ["Harmon County had 184,302 residents on April 1, 2020, as shown in Table P1 of the redistricting file.", "184302", ["1", "2020"]]
    - ["Based on the table, the population grew from 96,410 in 2010 to 108,775 in 2020, a gain of 12,365 people.", "108775", ["96410", "12365"]]
    - ["Sure thing! The census counted 57,918 people. You may also see 59,240 quoted in the report, but that is the July 2022 estimate rather than the census count.", "57918", ["59240", "2022"]]
    - ["The tables provided list Harmon city (22,604) and the state total (3,118,950), but there is no row for Harmon County.", null, ["22604", "3118950"]]
    - ["County | 2000 | 2010 | 2020\nHale | 71,200 | 74,880 | 76,015\nHarmon | 233,540 | 241,090 | 238,466\n\nHarmon County's 2020 population was 238,466, a slight fall over the decade.", "238466", ["241090", "76015", "233540"]]
- question: "How much electricity did wind generate in the province in 2021? Answer in terawatt-hours, based on the annual energy statistics."
  kind: number
  replies:
    - ["Wind generated 14.7 TWh in 2021, which was 18% of the province's total output of 81.6 TWh.", "14.7", ["18", "81.6"]]
    - ["Based on Table 5.1, wind output was 9,350 GWh in 2021. Dividing by 1,000 gives 9.35 TWh.", "9.35", ["5.1", "1000"]]
    - ["Sure! The report splits wind in two:\n\n- Onshore: 16.2 TWh\n- Offshore: 5.9 TWh\n\nTogether that's 22.1 TWh. It was a calm year, so this was below the 24.0 TWh produced in 2020.", "22.1", ["16.2", "5.9", "24"]]
    - ["The chapter reports 4.2 GW of installed wind capacity at the end of 2021. Capacity is not generation, and no TWh figure for wind appears in the text.", null, ["4.2", "2021"]]
    - ["Behind hydro (31.0 TWh) and gas (12.8 TWh), wind was the third-largest source at 6.4 TWh.", "6.4", ["31", "12.8"]]
- question: "What was the adult obesity prevalence in Tilden State in 2019, in percent? Use the age-adjusted figure if there is one."
  kind: number
  replies:
    - ["The age-adjusted prevalence was 32.4% (95% CI 31.1 to 33.7) in the 2019 survey.", "32.4", ["95", "31.1", "33.7"]]
    - ["Based on the information provided, the crude rate was 29.8% and the age-adjusted rate was 29.1%. As you asked for the latter, the answer is 29.1%.", "29.1", ["29.8"]]
    - ["Great question! The report defines obesity as a BMI of 30 or more. By that standard, 35.6% of Tilden adults were obese in 2019, with women (37.0%) a little higher than men (34.2%).", "35.6", ["30", "37", "34.2"]]
    - ["The brief concerns children aged 10 to 17, among whom 16.3% had obesity in 2019. It provides no adult estimate.", null, ["16.3", "10", "17"]]
    - ["Prevalence has risen steadily, from 22.5% in 2005 to 26.0% in 2012 and 30.7% in 2019, and is projected to reach 36% by 2030.", "30.7", ["22.5", "26", "36"]]
- question: "How many participants were randomized in the trial described in the paper?"
  kind: number
  replies:
    - ["Of 1,462 patients screened, 918 were randomized, 460 to the intervention and 458 to placebo.", "918", ["1462", "460", "458"]]
    - ["Based on the flow diagram in Figure 1, the trial randomized 2,240 participants. After withdrawals, 2,087 were included in the per-protocol analysis.", "2240", ["2087", "1"]]
    - ["Sure! The authors had planned on 600 people, but recruitment was stopped early in March 2020, by which time 431 had been randomly assigned at 12 sites.", "431", ["600", "12"]]
    - ["Only the discussion section was retrieved. It cites an earlier pilot with 84 participants and mentions 24 weeks of follow-up, but does not give this trial's sample size.", null, ["84", "24"]]
    - ["There were three arms of 125 each, so 375 participants were randomized in total (Methods, section 2.3).", "375", ["125", "2.3", "3"]]
- question: "Per capita debt is defined as outstanding general obligation debt divided by population. What was it for Port Ansel at June 30, 2021? Round to the nearest dollar. Use the statistical section."
  kind: number
  replies:
    - ["Per capita debt was $1,850, based on $222 million of general obligation bonds and a population of 120,000.", "1850", ["222000000", "120000"]]
    - ["Based on the statistical section:\n\nGO debt: $96,400,000\nPopulation: 78,250\n\n$96,400,000 / 78,250 = $1,232 per resident\n\nThis is within the city's policy limit of $2,000.", "1232", ["2000", "78250", "96400000"]]
    - ["I'd be glad to show the method! If a city owed $50 million and had 100,000 residents, the figure would be $500 each. For Port Ansel itself, though, neither the debt nor the population is in the passage, so I can't give you the real number.", null, ["500", "100000"]]
    - ["Table 11 puts it at $2,417 for 2021, down from a peak of $2,903 in 2016.", "2417", ["2903", "11", "2016"]]
    - ["Each resident's share of the city's general obligation debt was $764. Adding the overlapping debt of the county and the school district would bring it to $3,115.", "764", ["3115"]]
- question: "By what percentage did the utility's CO2 emissions fall between 2005 and 2022? Give the size of the reduction to one decimal place."
  kind: number
  replies:
    - ["Emissions fell 41.3% between 2005 and 2022. The utility's goal is an 80% cut by 2035.", "41.3", ["80", "2035"]]
    - ["Based on the sustainability report, emissions were 48.0 million tonnes in 2005 and 31.2 million tonnes in 2022.\n\nReduction = (48.0 - 31.2) / 48.0 = 35.0%", "35", ["48", "31.2"]]
    - ["Sure! In 2022 the utility emitted 72.5% of what it did in 2005, which means that emissions are down by 27.5%. Most of that came from retiring 3 coal units.", "27.5", ["72.5", "3"]]
    - ["The report notes a 6.1% drop from 2021 to 2022, but the 2005 baseline isn't stated, so I can't work out the longer-term reduction.", null, ["6.1", "2005"]]
    - ["Total CO2 was 52.8% lower, per page 23. Emissions per megawatt-hour fell further, by 58.4%, since sales grew over the period.", "52.8", ["58.4", "23"]]
- question: "What was the median household income in Bellmont in 2021, according to the community survey?"
  kind: number
  replies:
    - ["Bellmont's median household income was $68,420 in 2021, with a margin of error of ±$1,950.", "68420", ["1950", "2021"]]
    - ["Based on the information provided, the median was $54,310. The mean was considerably higher, at $77,860, reflecting a small number of very high earners.", "54310", ["77860"]]
    - ["Of course! While the statewide median was $71,200, households in Bellmont did better, at $83,975. That's from the 5-year estimates in Table S1901.", "83975", ["71200", "5"]]
    - ["The profile lists per capita income ($31,540) and median home value ($248,000) for 2021. Median household income is not among the fields shown.", null, ["31540", "248000"]]
    - ["After adjusting for inflation, it slipped by $1,100, from $62,750 in 2019 to $61,650 in 2021.", "61650", ["1100", "62750"]]
- question: "What accuracy does the proposed model reach on the test set? Report the percentage from the main results table."
  kind: number
  replies:
    - ["The proposed model reaches 87.3% test accuracy, 2.4 points above the strongest baseline's 84.9%.", "87.3", ["2.4", "84.9"]]
    - ["Based on Table 3:\n\nModel | Dev | Test\nBiLSTM | 78.2 | 77.5\nTransformer | 83.0 | 82.1\nOurs | 86.4 | 85.7\n\nThe authors' model scores 85.7% on the test set.", "85.7", ["86.4", "82.1", "77.5"]]
    - ["Sure! Averaged over 5 random seeds, the full model gets 91.2% on the test split. In the ablation study, removing the retrieval module lowers this to 88.6%, and human annotators score 95.0%.", "91.2", ["88.6", "95", "5"]]
    - ["The abstract claims state-of-the-art results and notes that the previous best was 79.4%. The results table isn't in the excerpt, so I don't know the new model's accuracy.", null, ["79.4"]]
    - ["The paper reports a test error of 6.5%, which corresponds to an accuracy of 93.5% on the 10,000 held-out images.", "93.5", ["6.5", "10000"]]
- question: "What was the infant mortality rate in the region in 2020, per 1,000 live births? If it is not stated, compute it as infant deaths / live births * 1,000. Round to one decimal place."
  kind: number
  replies:
    - ["The 2020 infant mortality rate was 5.4 per 1,000 live births, compared with 5.9 in 2019.", "5.4", ["5.9", "1000"]]
    - ["Based on the vital statistics tables, there were 186 infant deaths and 30,000 live births. 186 / 30,000 * 1,000 = 6.2 deaths per 1,000.", "6.2", ["186", "30000", "1000"]]
    - ["Let me explain! Infant mortality is the sum of neonatal mortality (2.9) and postneonatal mortality (1.4), so the region's rate is 4.3. That's already better than the national target of 5.0.", "4.3", ["2.9", "1.4", "5"]]
    - ["The bulletin gives 27,415 live births for 2020 but says that death registrations for that year are still being processed. The latest published rate, 6.8, is for 2018, so no 2020 rate is available.", null, ["6.8", "27415", "2018"]]
    - ["It was 7.1 for the region overall, ranging from 4.6 in the coastal district to 10.3 in the north.", "7.1", ["4.6", "10.3"]]
- question: "How much does the five-year capital improvement plan allocate to water and sewer projects? Answer in USD millions."
  kind: number
  replies:
    - ["The FY2024-FY2028 plan allocates $146 million to water and sewer, out of a total program of $520 million.", "146", ["520", "2028"]]
    - ["Based on the information provided:\n\n• Water mains and treatment: $58.4 million\n• Sewer rehabilitation: $37.1 million\n\nCombined, water and sewer projects receive $95.5 million over the five years, of which $21.0 million falls in the first year.", "95.5", ["58.4", "37.1", "21"]]
    - ["Sure! The table is in thousands, and the water and sewer row totals 212,300, so that's $212.3 million. Only transportation gets more, with $260.8 million.", "212.3", ["260.8"]]
    - ["The text identifies $310 million of unfunded water and sewer needs, but does not say how much the plan actually allocates. That detail is said to be in Appendix C, page 188.", null, ["310", "188"]]
    - ["Although the utilities department asked for $104 million, the plan funds only $78 million, deferring the rest beyond 2028.", "78", ["104", "2028"]]
- question: "What was the average residential electricity price in 2022, in cents per kWh?"
  kind: number
  replies:
    - ["Residential customers paid an average of 15.12 cents per kWh in 2022, up 10.7% from 13.66 cents in 2021.", "15.12", ["10.7", "13.66"]]
    - ["Based on Table 2.4, average 2022 prices by sector were: industrial 8.1 cents, commercial 12.4 cents, residential 14.3 cents. The residential price is therefore 14.3 cents per kWh.", "14.3", ["8.1", "12.4", "2.4"]]
    - ["Sure, we can work it out! Residential revenue was $2,640 million and sales were 15,000 GWh. Dividing gives $0.176 per kWh, which is 17.6 cents. For a home using 900 kWh a month, that's a bill of about $158.", "17.6", ["2640", "900", "158"]]
    - ["This outlook covers wholesale markets only, where prices averaged 7.8 cents per kWh in 2022. Residential rates are not reported.", null, ["7.8", "2022"]]
    - ["The annual average was 21.9 cents, although the monthly price peaked at 24.6 cents in September 2022.", "21.9", ["24.6"]]
- question: "What hazard ratio does the study report for the primary outcome in the fully adjusted model? Give two decimals."
  kind: number
  replies:
    - ["The fully adjusted hazard ratio was 0.78 (95% CI, 0.66-0.92; P = 0.003).", "0.78", ["0.66", "0.92", "0.003"]]
    - ["Based on Table 2, the crude hazard ratio of 1.62 fell to 1.45 after adjusting for age and sex, and to 1.31 in Model 3, which includes all covariates. The fully adjusted value is 1.31.", "1.31", ["1.62", "1.45", "3"]]
    - ["Sure! The authors found an HR of 0.85 after full adjustment. In plain English, the treated group had a 15% lower risk over the 6.2 years of follow-up. Among people over 75 the effect was weaker (HR 0.96).", "0.85", ["15", "6.2", "0.96"]]
    - ["The passage gives a hazard ratio of 1.12 for hospital admission, which was a secondary outcome. The primary outcome's estimate is in Table 4, and that table wasn't included.", null, ["1.12", "4"]]
    - ["It is 2.04, in line with the 1.97 reported by an earlier cohort study that the authors cite as reference 18.", "2.04", ["1.97", "18"]]
- question: "How many full-time equivalent positions does the FY2024 budget fund in the Parks Department?"
  kind: number
  replies:
    - ["The FY2024 budget funds 212.5 FTEs in Parks, 6 more than the 206.5 funded in FY2023.", "212.5", ["6", "206.5"]]
    - ["Based on the staffing schedule on page 97, Parks has 88 FTEs: 52 in maintenance, 27 in recreation and 9 in administration.", "88", ["52", "27", "97"]]
    - ["Sure! There are 150 authorized positions, but 11 of those are frozen and carry no money, so the budget actually pays for 139 FTEs.", "139", ["150", "11"]]
    - ["The summary only states citywide staffing, 3,420 FTEs for FY2024. A breakdown by department is not provided.", null, ["3420", "2024"]]
    - ["Department | FY22 | FY23 | FY24\nLibrary | 61 | 63 | 63\nParks | 104 | 110 | 117\n\nParks is budgeted at 117 FTEs for FY2024.", "117", ["110", "104", "63"]]
- question: "Capacity factor is actual generation divided by (nameplate capacity * 8,760 hours). What was the capacity factor of the Dry Creek solar plant in 2022? Answer in percent with one decimal place. Ignore curtailment."
  kind: number
  replies:
    - ["Capacity factor = 219,000 MWh / (100 MW * 8,760 h) = 25.0% for 2022.", "25", ["219000", "100", "8760"]]
    - ["Based on the operations report, Dry Creek achieved 27.4% in 2022, short of its design value of 29.0% but above the fleet average of 24.2%.", "27.4", ["29", "24.2"]]
    - ["Let's calculate! The plant is rated at 50 MW, so at most it could make 438,000 MWh a year. It really made 94,600 MWh. Dividing one by the other gives 21.6%. That may sound low, but remember that the sun doesn't shine at night; nuclear plants run at about 92%.", "21.6", ["92", "50", "94600"]]
    - ["Dry Creek's nameplate capacity is 80 MW, but its 2022 generation is withheld in the table. Solar plants typically fall between 20% and 30%; I can't give this plant's figure.", null, ["20", "30", "80"]]
    - ["The full-year value was 23.8%, with monthly values as high as 33.1% in June and as low as 12.7% in December.", "23.8", ["33.1", "12.7"]]
- question: "What percentage of residents under 65 had no health insurance in 2022?"
  kind: number
  replies:
    - ["In 2022, 9.8% of residents under age 65 were uninsured, according to Figure 3 of the coverage report.", "9.8", ["65", "3", "2022"]]
    - ["Based on the information provided, 64.0% had private coverage and 24.5% had public coverage only, leaving 11.5% without any insurance.", "11.5", ["64", "24.5"]]
    - ["Sure! The rate for everyone under 65 was 7.6%. It was lower for children (3.9%) and higher for young adults aged 19 to 25 (13.2%).", "7.6", ["3.9", "13.2", "65"]]
    - ["The fact sheet says that 410,000 people enrolled through the marketplace in 2022, a rise of 12%. It doesn't report an uninsured rate.", null, ["12", "410000"]]
    - ["The uninsured share has nearly halved since 2010, when it was 18.2%, and stood at 10.1% in 2022.", "10.1", ["18.2", "2010"]]
- question: "What was the survey's response rate? Compute completed questionnaires over eligible invitations if needed, and answer as a whole percent."
  kind: number
  replies:
    - ["The response rate was 62%, with 1,240 of 2,000 eligible invitees completing the questionnaire.", "62", ["1240", "2000"]]
    - ["Based on the Methods section, 3,500 invitations were mailed and 300 were ineligible. With 1,504 completed, the rate is 1,504 / 3,200 = 47%.", "47", ["3500", "1504", "3200"]]
    - ["Sure! Only 28% answered the first mailing, but two reminders lifted the final response rate to 54%. The authors admit that this is below the 60% they had hoped for.", "54", ["28", "60"]]
    - ["Because the link was shared on social media, the authors say that no response rate could be calculated. They received 876 responses, 71% of them from women.", null, ["71", "876"]]
    - ["Overall, 39% responded (section 3.1). Nurses were more likely to reply than physicians, at 45% versus 31%.", "39", ["45", "31", "3.1"]]
- question: "How much property tax revenue did Glenhaven actually collect in FY2021? State the amount in USD thousands, from the budget-to-actual schedule."
  kind: number
  replies:
    - ["Glenhaven collected $48,215 thousand in property taxes in the fiscal year ended June 30, 2021.", "48215", ["30", "2021"]]
    - ["Based on the schedule (in thousands):\n\nProperty taxes: original budget 35,000; final budget 35,600; actual 36,140; variance 540\n\nActual collections were $36,140 thousand.", "36140", ["35000", "35600", "540"]]
    - ["Collections came in at $27.9 million, which is $27,900 thousand. That was $600 thousand short of the $28,500 thousand budgeted.", "27900", ["600", "28500"]]
    - ["I'm afraid the schedule I can see has just the budget column, showing an expected $52,000 thousand. The actuals for FY2021 aren't there, so I can't tell you what was really collected.", null, ["52000", "2021"]]
    - ["Sure! Current-year taxes brought in $61,480 thousand and delinquent taxes another $1,220 thousand, for total property tax revenue of $62,700 thousand. Sales tax, by comparison, raised $19,050 thousand.", "62700", ["61480", "1220", "19050"]]
- question: "What was life expectancy at birth for women in 2021, in years?"
  kind: number
  replies:
    - ["Female life expectancy at birth was 81.4 years in 2021, 5.2 years longer than the 76.2 for men.", "81.4", ["5.2", "76.2"]]
    - ["Based on the life tables, it declined from 82.0 in 2019 to 80.7 in 2020 and to 80.1 in 2021. The 2021 value for women is 80.1 years.", "80.1", ["82", "80.7"]]
    - ["Sure! A girl born in 2021 could expect to live 83.6 years, of which about 64.9 would be spent in good health. Those numbers come from Table A on page 2.", "83.6", ["64.9", "2"]]
    - ["The release gives 78.8 years for both sexes combined in 2021 and doesn't separate women from men.", null, ["78.8", "2021"]]
    - ["The provisional estimate of 79.1 was revised to 79.3 years in the final report of December 2022.", "79.3", ["79.1", "2022"]]
- question: "What is the 2019-2021 three-year average of annual residential building permits in Corbin Township? Round to a whole number. Use the planning department's report."
  kind: number
  replies:
    - ["The township issued 310, 275 and 405 permits in 2019, 2020 and 2021, which averages 330 a year.", "330", ["310", "275", "405"]]
    - ["Based on the report, the average is 142 permits per year.\n\n2019: 128\n2020: 119\n2021: 179\nTotal: 426, divided by 3.", "142", ["426", "179", "128"]]
    - ["Sure, let's add them up: 520 + 488 + 601 = 1,609. Now divide by 3 to get 536.33, which rounds to 536. The housing plan calls for 700 a year, so the township is falling behind.", "536", ["1609", "700", "601"]]
    - ["The chart has values for 2019 (214) and 2021 (260), but 2020 is marked as unavailable, so a three-year average can't be computed.", null, ["214", "260"]]
    - ["Permits averaged 87 per year over 2019-2021, against 64 in the preceding three years (Exhibit 6).", "87", ["64", "6"]]
- question: "How much natural gas did the country import in 2022, in billion cubic metres?"
  kind: number
  replies:
    - ["Imports were 46.3 bcm in 2022, according to chapter 4 of the national energy balance published on 27 July 2023.", "46.3", ["4", "27", "2023"]]
    - ["Based on the information provided, pipeline imports were 21.5 bcm and LNG imports were 13.0 bcm, for a total of 34.5 bcm. Exports were 4.2 bcm.", "34.5", ["21.5", "13", "4.2"]]
    - ["Here's the balance for 2022!\n\nProduction 8.1\nImports 27.6\nExports (2.4)\nStock build (1.8)\nConsumption 31.5\n\nAs you can see, the country imported 27.6 billion cubic metres, covering most of what it used.", "27.6", ["31.5", "8.1", "2.4"]]
    - ["The document values 2022 gas imports at 19.4 billion euros, but it gives no volume in cubic metres.", null, ["19.4", "2022"]]
    - ["The table shows 12,800 million cubic metres, i.e. 12.8 bcm, down from 15.1 bcm the previous year.", "12.8", ["15.1"]]
- question: "What was the county's poverty rate in 2020? Answer in percent."
  kind: number
  replies:
    - ["The county's poverty rate was 13.7% in 2020, meaning that about 21,400 people lived below the federal threshold.", "13.7", ["21400", "2020"]]
    - ["Based on Table 8, the state rate was 11.2% and the national rate 11.9%, while the county's was higher than both at 16.5%.", "16.5", ["11.2", "11.9", "8"]]
    - ["Sure! We have 9,180 people in poverty out of 102,000 whose status was determined. That's 9,180 / 102,000 = 9.0%. Note that the child poverty rate was a good deal higher, at 14.1%.", "9", ["14.1", "9180", "102000"]]
    - ["One-year estimates were not released for 2020 because of data collection problems. The report shows 12.3% for 2019 and 12.9% for 2021, and leaves 2020 blank.", null, ["12.3", "12.9"]]
    - ["It fell 1.6 percentage points over five years to reach 18.4% in 2020.", "18.4", ["1.6", "5"]]
- question: "By how many mmHg did systolic blood pressure fall in the treatment group relative to control at 12 weeks? Give the between-group difference as a positive number."
  kind: number
  replies:
    - ["The between-group difference at 12 weeks was 6.8 mmHg (95% CI 4.1 to 9.5) in favor of treatment.", "6.8", ["4.1", "9.5", "12"]]
    - ["Based on the results, pressure fell by 11.4 mmHg with treatment and by 3.2 mmHg with control. The net reduction is 11.4 - 3.2 = 8.2 mmHg.", "8.2", ["11.4", "3.2"]]
    - ["Sure! Both groups started at about 148 mmHg. By week 12 the treatment group had dropped 5.1 mmHg further than the controls. Diastolic pressure showed a smaller gap of 2.3 mmHg.", "5.1", ["148", "2.3", "12"]]
    - ["This paper is a study protocol. The trial is powered to detect a difference of 5 mmHg with 240 participants, but no results are reported yet.", null, ["5", "240"]]
    - ["The advantage was 4.4 mmHg at 12 weeks, though it had faded to 1.9 mmHg by week 52.", "4.4", ["1.9", "52"]]
- question: "What budget gap does the city's financial forecast project for FY2026, in USD millions? Report the shortfall as a positive amount."
  kind: number
  replies:
    - ["The forecast projects a $37 million shortfall for FY2026, widening to $58 million by FY2028.", "37", ["58", "2028"]]
    - ["Based on the baseline scenario:\n\n$ millions | FY25 | FY26 | FY27\nRevenues | 610 | 622 | 637\nExpenditures | 619 | 646 | 668\nSurplus (deficit) | (9) | (24) | (31)\n\nThe FY2026 gap is $24 million.", "24", ["9", "31", "646"]]
    - ["Okay! Spending is expected to be $1,284 million while revenue is only $1,215 million. Subtracting, the city comes up $69 million short. It has $110 million in reserves, so it could cover the hole once, but not for long.", "69", ["1284", "1215", "110"]]
    - ["The forecast ends with FY2025, for which it shows a $15 million deficit. FY2026 lies beyond its horizon.", null, ["15", "2025"]]
    - ["The November update lowered the projected FY2026 gap to $12.5 million from the $19 million estimated in May.", "12.5", ["19"]]
- question: "How many measles cases were confirmed nationally in 2019, according to the surveillance report?"
  kind: number
  replies:
    - ["The surveillance report lists 1,127 confirmed measles cases for 2019, the most since 1994.", "1127", ["2019", "1994"]]
    - ["Based on the information provided, 2,310 suspected cases were investigated and 684 were confirmed. Of those, 73 people were hospitalized.", "684", ["2310", "73"]]
    - ["Sure! There were 392 confirmed cases in all. The report adds that 305 of them were linked to just 4 outbreaks, and that the year before had seen only 118.", "392", ["305", "118", "4"]]
    - ["The section retrieved deals with mumps (3,480 cases) and rubella (6 cases) in 2019. Measles is covered in section 7, which I don't have.", null, ["3480", "6", "7"]]
    - ["Year: 2017, 2018, 2019, 2020\nConfirmed: 96, 251, 809, 14\n\nThe count for 2019 was 809.", "809", ["251", "96", "14"]]
- question: "Population density is residents per square mile of land area. What was it for Lake Orrin in 2020? Round to the nearest whole number, and exclude water area."
  kind: number
  replies:
    - ["Lake Orrin had 2,450 people per square mile in 2020 (49,000 residents on 20 square miles of land).", "2450", ["49000", "20"]]
    - ["Based on the gazetteer, the total area is 36.5 square miles, of which 4.5 is water. Land area is thus 32.0, and 58,240 / 32.0 = 1,820 people per square mile.", "1820", ["58240", "36.5", "32"]]
    - ["Sure thing! Dividing 12,930 residents by 14.2 square miles gives about 911 per square mile. If you prefer metric, that's roughly 352 per square kilometre.", "911", ["352", "12930", "14.2"]]
    - ["I found the 2020 population, 33,870, but no land area. Density would be 33,870 divided by that area once you have it.", null, ["33870", "2020"]]
    - ["Density rose to 3,106 in 2020 from 2,788 at the 2010 census, with no change in the city limits.", "3106", ["2788", "2010"]]
- question: "What share of total electricity generation came from renewables in 2023? Include hydro. Give a percent."
  kind: number
  replies:
    - ["Renewables supplied 43.6% of generation in 2023, overtaking fossil fuels (39.2%) for the first time.", "43.6", ["39.2", "2023"]]
    - ["Based on Figure 2:\n- Hydro: 14%\n- Wind: 11%\n- Solar: 7%\n- Biomass: 2%\n\nThe renewable share including hydro is 34%.", "34", ["14", "11", "7"]]
    - ["Good question! The headline in the report says 19.5%, but that leaves out hydro. Adding hydro's 8.3% as you asked brings the share to 27.8%.", "27.8", ["19.5", "8.3"]]
    - ["The strategy sets a target of 60% renewable electricity by 2030 and 100% by 2045. It does not state the share achieved in 2023.", null, ["60", "100", "2030"]]
    - ["They generated 52 TWh out of 208 TWh, or 25%, per the statistical digest's Table 6.2.", "25", ["52", "208", "6.2"]]
- question: "How many studies were included in the meta-analysis?"
  kind: number
  replies:
    - ["The meta-analysis pooled 23 studies with a combined 14,870 participants, published between 1998 and 2021.", "23", ["14870", "1998", "2021"]]
    - ["Based on the PRISMA diagram, 1,904 records were screened, 112 were read in full and 41 entered the narrative review. Of these, 34 had enough data to be included in the meta-analysis.", "34", ["1904", "112", "41"]]
    - ["Sure! The authors combined 17 studies, namely 11 randomized trials and 6 cohort studies. A previous review from 2014 had found only 8.", "17", ["11", "6", "8"]]
    - ["The excerpt describes a search of 5 databases that returned 2,660 citations. It breaks off before saying how many studies were finally included.", null, ["5", "2660"]]
    - ["Fifty-two studies were included; a sensitivity analysis then dropped the 9 at high risk of bias, with little change in the estimate.", "52", ["9"]]
- question: "What was the funded ratio of the municipal pension plan at the 2022 valuation? It is defined as actuarial assets divided by accrued liability. Answer in percent to one decimal place."
  kind: number
  replies:
    - ["The plan was 71.4% funded as of the July 1, 2022 valuation, using a 6.75% discount rate.", "71.4", ["6.75", "1"]]
    - ["Based on the valuation:\n\nActuarial assets: $1,640 million\nAccrued liability: $2,050 million\nFunded ratio: 1,640 / 2,050 = 80.0%\n\nOn a market value basis the ratio would be lower, at 74.3%.", "80", ["74.3", "1640", "2050"]]
    - ["Sure! The plan has $540 million set aside against $864 million of promises, so it's 62.5% funded. The other 37.5%, or $324 million, is the unfunded liability that the city aims to pay off by 2044.", "62.5", ["37.5", "324", "540"]]
    - ["Note 10 mentions a policy of reaching 90% funding and a 2022 contribution of $48 million, but neither the assets nor the liability is given. I can't determine the ratio.", null, ["90", "48", "10"]]
    - ["Strong returns raised the ratio from 83.9% in 2021 to 86.2% in 2022.", "86.2", ["83.9"]]
- question: "What was total national health expenditure in 2021, in USD billions?"
  kind: number
  replies:
    - ["National health expenditure reached $318.4 billion in 2021, equal to 11.2% of GDP or $6,240 per person.", "318.4", ["11.2", "6240"]]
    - ["Based on the health accounts, spending totaled $1.27 trillion, which is $1,270 billion. Hospital care was the largest component at $402 billion.", "1270", ["402"]]
    - ["Sure! Government paid $61.0 billion, private insurers $17.5 billion and households $12.3 billion. Add those together and total spending for 2021 was $90.8 billion.", "90.8", ["61", "17.5", "12.3"]]
    - ["The chapter is limited to prescription drugs, on which $44 billion was spent in 2021. It doesn't give overall health expenditure.", null, ["44", "2021"]]
    - ["Table 1 shows $205,600 million for 2021, or $205.6 billion, following $197.2 billion in 2020.", "205.6", ["197.2", "1"]]
- question: "What was the average household size in the metro area at the latest census? Divide the household population by occupied units and round to two decimals."
  kind: number
  replies:
    - ["The average household had 2.54 people at the 2020 census, down from 2.61 in 2010.", "2.54", ["2.61", "2020"]]
    - ["Based on the information provided, 1,116,000 people lived in 450,000 occupied units. The average household size is 1,116,000 / 450,000 = 2.48. The 28,000 people in group quarters are excluded.", "2.48", ["450000", "28000", "1116000"]]
    - ["Sure! Don't confuse this with average family size, which was 3.22. Households include people who live alone, so their average is smaller: 2.67.", "2.67", ["3.22"]]
    - ["The table counts 612,300 housing units, but it doesn't say how many are occupied. Nationally the average is about 2.5; the metro figure can't be derived from this page.", null, ["2.5", "612300"]]
    - ["Across all households it was 2.39. Owners averaged 2.58 persons and renters 2.11.", "2.39", ["2.58", "2.11"]]
- question: "What was the grid's peak demand in summer 2022, in gigawatts? Use the system operator's annual review."
  kind: number
  replies:
    - ["Demand peaked at 52.1 GW at 5 p.m. on September 6, 2022, breaking the 2006 record of 50.3 GW.", "52.1", ["50.3", "6", "5"]]
    - ["Based on the review, the summer peak was 24,860 MW, or 24.86 GW. The operator had forecast 25.4 GW and had 29.0 GW of capacity available.", "24.86", ["25.4", "29"]]
    - ["Sure! This grid actually works hardest in winter, when it hit 18.7 GW. In summer 2022 the highest load was a more modest 15.2 GW.", "15.2", ["18.7"]]
    - ["This is the pre-season assessment from May 2022. It anticipates a peak of 33 GW in normal weather and 36 GW in a heat wave; the actual peak isn't recorded in it.", null, ["33", "36"]]
    - ["Monthly peaks were 38.4 GW in June, 41.9 GW in July and 40.6 GW in August, making 41.9 GW the peak for the summer.", "41.9", ["38.4", "40.6"]]
- question: "What correlation coefficient do the authors report between sleep duration and test scores?"
  kind: number
  replies:
    - ["They report a correlation of r = 0.34 (n = 512, p < 0.001) between sleep duration and test scores.", "0.34", ["512", "0.001"]]
    - ["Based on the correlation matrix in Table 2, test scores correlated at 0.52 with attendance, 0.41 with sleep quality and 0.27 with sleep duration. The coefficient you asked about is 0.27.", "0.27", ["0.52", "0.41", "2"]]
    - ["Sure! The Pearson coefficient was 0.40. Squaring it gives 0.16, so sleep duration explains about 16% of the variation in scores. Remember that correlation doesn't prove causation!", "0.4", ["0.16", "16"]]
    - ["The authors describe the link as \"moderate\" and note that students slept 6.9 hours on average, but no coefficient appears in the text provided.", null, ["6.9"]]
    - ["Their estimate is 0.18, noticeably weaker than the 0.45 found by Okafor and Lind in 2016.", "0.18", ["0.45", "2016"]]
- question: "What is the school district's per-pupil operating spending for 2022-23? Define it as operating expenditures over enrollment, to the nearest dollar. Leave out capital outlay."
  kind: number
  replies:
    - ["Operating spending is $14,250 per pupil for 2022-23, compared with a state average of $12,980.", "14250", ["12980"]]
    - ["Based on the budget:\n\nTotal expenditures: $210 million\nLess capital outlay: $(18) million\nOperating: $192 million\nEnrollment: 16,000\n\nPer-pupil spending = $192,000,000 / 16,000 = $12,000", "12000", ["16000", "192000000", "210000000"]]
    - ["Sure! Dividing $87.4 million by 5,200 students gives $16,808 each. Around $9,900 of that goes directly to classroom instruction.", "16808", ["9900", "5200"]]
    - ["The state's base grant is $7,150 per student, but that is revenue rather than spending. Operating expenditures for 2022-23 aren't in the document, so I cannot answer.", null, ["7150"]]
    - ["Page 31 of the adopted budget shows $11,634, an increase of $412 on the 2021-22 school year.", "11634", ["412", "31"]]
- question: "What was the average length of a hospital stay in 2022, in days?"
  kind: number
  replies:
    - ["The average stay lasted 5.3 days in 2022, according to the discharge statistics for 146 acute hospitals.", "5.3", ["146", "2022"]]
    - ["Based on 2,760,000 patient days and 600,000 discharges, the average length of stay was 4.6 days. The median was shorter, at 3 days.", "4.6", ["3", "600000", "2760000"]]
    - ["Sure! Stays have been getting longer:\n\n* 2019: 5.8 days\n* 2020: 6.1 days\n* 2021: 6.4 days\n* 2022: 6.7 days\n\nSo for the year you asked about, it's 6.7 days. The report blames delays in moving patients to care homes.", "6.7", ["5.8", "6.1", "6.4"]]
    - ["The report covers emergency departments, where the average visit took 4.2 hours in 2022. Inpatient length of stay is not addressed.", null, ["4.2", "2022"]]
    - ["For all patients the mean was 7.2 days, though maternity stays averaged only 2.4 and psychiatric stays 19.5.", "7.2", ["2.4", "19.5"]]
- question: "What was net migration into the state in 2022, in thousands of people? Take total arrivals minus total departures."
  kind: number
  replies:
    - ["Net migration was 84 thousand in 2022, with 312 thousand arrivals and 228 thousand departures.", "84", ["312", "228"]]
    - ["Based on the components of change, the state gained 41,500 people from abroad and lost 12,000 to other states. Net migration was therefore 29,500, or 29.5 thousand.", "29.5", ["41.5", "12"]]
    - ["Sure! The population grew by 150 thousand overall. Births minus deaths explain 38 thousand of that, and the remaining 112 thousand is net migration.", "112", ["150", "38"]]
    - ["The survey records 196 thousand people moving in during 2022, but it doesn't track those who left, so a net figure can't be produced.", null, ["196", "2022"]]
    - ["The state added a net 57,000 migrants in the year to July 1, 2022, nearly triple the 20,000 of the previous year.", "57", ["20", "1"]]
- question: "What farebox recovery ratio did the transit agency achieve in FY2023? It is fare revenue divided by operating expense, as a percent rounded to one decimal. Use the audited figures."
  kind: number
  replies:
    - ["Fares covered 18.6% of operating expense in FY2023, still far below the 34.0% of FY2019.", "18.6", ["34", "2019"]]
    - ["Based on the audited statements, fare revenue was $27.0 million and operating expense was $120.0 million.\n\n27.0 / 120.0 = 22.5%\n\nThe board's policy minimum is 25%, so the agency missed its goal.", "22.5", ["25", "27", "120"]]
    - ["Sure! Rail recovered 29.3% of its costs and buses 11.8%. For the system as a whole, the ratio was 16.1%, meaning that subsidies paid for the other 83.9%.", "16.1", ["29.3", "11.8", "83.9"]]
    - ["Ridership was 14.2 million trips and the base fare is $2.50, but the FY2023 report excerpt has no operating expense, so the ratio is not computable.", null, ["14.2", "2.5"]]
    - ["The audited ratio is 12.7%. The 13.4% quoted in the September board packet was preliminary.", "12.7", ["13.4"]]
- question: "What efficiency did the best solar cell in the study achieve? Give the certified value in percent."
  kind: number
  replies:
    - ["The champion cell had a certified efficiency of 24.1%, slightly below the 24.6% measured in the authors' own lab.", "24.1", ["24.6"]]
    - ["Based on section 3.2, adding the passivation layer raised certified efficiency from 19.8% to 22.3%. The device kept 92% of that performance after 1,000 hours.", "22.3", ["19.8", "92", "3.2"]]
    - ["Sure! Across 40 devices the average was 20.4%, and the very best one was independently certified at 21.7%. The theoretical limit for this kind of cell is about 33%, so there's room to improve!", "21.7", ["20.4", "33", "40"]]
    - ["The introduction mentions that the world record stands at 26.1%, but that is another group's result. The pages with this study's measurements were not retrieved.", null, ["26.1"]]
    - ["It achieved 25.2%, with an open-circuit voltage of 1.18 V and a fill factor of 83.5% (Figure 4b).", "25.2", ["1.18", "83.5"]]
- question: "How much did the city spend on debt service in FY2020, counting both principal and interest? Answer in USD millions. Refer to the governmental funds statement."
  kind: number
  replies:
    - ["Debt service was $54.8 million in FY2020, made up of $39.5 million of principal and $15.3 million of interest.", "54.8", ["39.5", "15.3"]]
    - ["Based on the statement (in thousands), principal retirement was $(18,200) and interest was $(7,400). The sum is $25,600 thousand, or $25.6 million, about 8% of total expenditures.", "25.6", ["18.2", "7.4", "8"]]
    - ["Sure! The city paid $71 million to service its debt that year. That's not the same as what it owes, of course; bonds outstanding were $830 million at June 30, 2020.", "71", ["830", "30"]]
    - ["Note 8 lists future payments, beginning with $33.2 million due in FY2021 and $31.9 million in FY2022. The amount paid in FY2020 is not shown.", null, ["33.2", "31.9", "8"]]
    - ["Thanks to a refinancing, FY2020 payments dropped to $42.1 million, $4.6 million less than the $46.7 million paid in FY2019.", "42.1", ["4.6", "46.7"]]
