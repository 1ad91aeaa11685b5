# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Who owns the Norvale Systems account?"
  kind: text
  replies:
    - ["I queried the Account object, and the owner of Norvale Systems is **Dana Whitcomb**.", "Dana Whitcomb", []]
    - ["The record was created by Luis Arden and is owned by Petra Kole.", "Petra Kole", ["Luis Arden"]]
    - ["My first search matched Norvale Logistics, which belongs to Omar Teague. That's a separate company, so I ran it again with the exact name. Norvale Systems is owned by Luis Arden.", "Luis Arden", ["Omar Teague"]]
    - ["Omar Teague. He inherited it from Dana Whitcomb in the January territory change.", "Omar Teague", ["Dana Whitcomb"]]
    - ["The OwnerId points to a user I can't read. Petra Kole last modified the record, but that doesn't make her the owner.", null, ["Petra Kole"]]
    - ["A transfer to Luis Arden is awaiting sign-off. Until it goes through, the account is Sheila Munro's.", "Sheila Munro", ["Luis Arden"]]
- question: "What stage is the Tamber Foods expansion deal in?"
  kind: text
  replies:
    - ["The opportunity is in Negotiation, with an amount of $84,000.", "Negotiation", []]
    - ["It advanced out of Qualification last week and sits in Proposal.", "Proposal", ["Qualification"]]
    - ["Negotiation. The rep's note says it's as good as Closed Won, but the contract is unsigned.", "Negotiation", ["Closed Won"]]
    - ["Tamber Foods has two opportunities:\n- Renewal: Closed Won\n- Expansion: Discovery", "Discovery", ["Closed Won"]]
    - ["It got as far as Proposal before ending up Closed Lost.", "Closed Lost", ["Proposal"]]
    - ["I'll filter opportunities by account and check whether it has reached Proposal.", null, ["Proposal"]]
- question: "Which region had the highest revenue in Q2?"
  kind: text
  replies:
    - ["Summing closed-won amounts by region, EMEA comes out on top.", "EMEA", []]
    - ["APAC led with $2.4M, ahead of EMEA at $2.1M.", "APAC", ["EMEA"]]
    - ["LATAM grew fastest, but in absolute revenue North America was the largest.", "North America", ["LATAM"]]
    - ["North America had won Q1. In Q2 it was passed by LATAM.", "LATAM", ["North America"]]
    - ["Only the APAC rows are visible to this user, so I can't rank the regions.", null, ["APAC"]]
    - ["| Region | Q2 revenue |\n|---|---|\n| West | $910K |\n| Central | $1.3M |\n| East | $1.1M |\n\nCentral is highest.", "Central", ["West", "East"]]
- question: "Look up case 00018452 and report its status."
  kind: text
  replies:
    - ["Case 00018452\nStatus: Escalated\nOrigin: Web\nContact: J. Pruitt", "Escalated", []]
    - ["The field history runs New, then Working, then Closed, which is where it stands.", "Closed", ["New", "Working"]]
    - ["Its status is Working. The parent case is the one that's Escalated.", "Working", ["Escalated"]]
    - ["Despite a comment asking for it to be closed, the case is On Hold.", "On Hold", ["closed"]]
    - ["The query returned zero rows. Closed cases get archived after a year, but I can't confirm that's what happened here.", null, ["Closed"]]
- question: "In which state do we close cases fastest? Return the two-letter abbreviation."
  kind: text
  replies:
    - ["After averaging closure time by account state, the answer is MI.", "MI", []]
    - ["OR is quickest at 1.8 days; CA takes 2.3.", "OR", ["CA"]]
    - ["I grouped by account ID and then by state. VT has the shortest average.", "VT", ["ID"]]
    - ["TX closes the most cases, but IN closes them fastest.", "IN", ["TX"]]
    - ["It's either MA or ME, depending on records I couldn't load.", null, ["MA", "ME"]]
    - ["The API returned 200 OK, and the top row is AZ.", "AZ", ["OK"]]
- question: "Who is the decision maker at Greyling Health?"
  kind: text
  replies:
    - ["Contact roles list Anita Rourke, their CFO, as the decision maker.", "Anita Rourke", []]
    - ["Most of our emails are with Ted Salas, but he's only the evaluator. Miriam Oduya decides.", "Miriam Oduya", ["Ted Salas"]]
    - ["Ted Salas has the final say, advised by Anita Rourke.", "Ted Salas", ["Anita Rourke"]]
    - ["No contact carries that role. Colm Baird is tagged as an influencer.", null, ["Colm Baird"]]
    - ["Since Miriam Oduya retired, it has been Colm Baird.", "Colm Baird", ["Miriam Oduya"]]
- question: "Which competitor did we lose the Ostler deal to?"
  kind: text
  replies:
    - ["The loss record names Vantix.", "Vantix", []]
    - ["Corely and Vantix were both shortlisted, and Corely got the contract.", "Corely", ["Vantix"]]
    - ["Ostler picked Nimbra to replace their old Corely setup.", "Nimbra", ["Corely"]]
    - ["The rep assumed it was Nimbra. In the debrief call, the buyer confirmed they'd signed with Helio Works.", "Helio Works", ["Nimbra"]]
    - ["The competitor field is empty. Vantix comes up once in a transcript, but only as a company the buyer used to work for.", null, ["Vantix"]]
- question: "What's the lead source for Jonah Pell?"
  kind: text
  replies:
    - ["LeadSource is set to Webinar.", "Webinar", []]
    - ["He came to us as a Referral and only later attended a Webinar.", "Referral", ["Webinar"]]
    - ["The import defaulted it to Web, and marketing has since corrected it to Trade Show.", "Trade Show", ["Web"]]
    - ["Two similar leads came back: Joanna Pell (Partner) and Jonah Pell (Cold Call).", "Cold Call", ["Partner"]]
    - ["It's null on his record. Others in the same batch are Trade Show, but I wouldn't infer it from that.", null, ["Trade Show"]]
- question: "Which industry is Calder & Wren filed under?"
  kind: text
  replies:
    - ["They're under Manufacturing.", "Manufacturing", []]
    - ["Although their customers are mostly in Healthcare, the account's own industry is Logistics.", "Logistics", ["Healthcare"]]
    - ["Insurance; it was reclassified from Banking during the data cleanup.", "Insurance", ["Banking"]]
    - ["The CRM has Retail. The enrichment tool suggests Wholesale, and I haven't applied that.", "Retail", ["Wholesale"]]
    - ["I found no account by that name. There's a Calder Homes in Construction; did you mean them?", null, ["Construction"]]
- question: "Identify the rep who closed the most deals this year."
  kind: text
  replies:
    - ["I counted won opportunities per owner. Simone Achebe is first with 41.", "Simone Achebe", []]
    - ["By value it's Grant Hollis, but you asked about the number of deals, and there Yara Lindt leads.", "Yara Lindt", ["Grant Hollis"]]
    - ["Grant Hollis, 38 to Simone Achebe's 36.", "Grant Hollis", ["Simone Achebe"]]
    - ["My first aggregation put Yara Lindt on top. Then I noticed that it counted lost deals as well as won ones and ran across two fiscal years. With both filters fixed, Theo Banks has the most, at 29.", "Theo Banks", ["Yara Lindt"]]
    - ["I've fetched Theo Banks's deals and still have eleven reps to go.", null, ["Theo Banks"]]
    - ["Nobody closed more than Keiko Marsh, not even last year's winner, Theo Banks.", "Keiko Marsh", ["Theo Banks"]]
- question: "What is the parent company of Brisk Couriers?"
  kind: text
  replies:
    - ["The account hierarchy shows Halden Group as the parent.", "Halden Group", []]
    - ["Brisk Couriers owns Pedal Post and is itself owned by Maris Holdings.", "Maris Holdings", ["Pedal Post"]]
    - ["Halden Group sold it to Torne Capital, the present parent.", "Torne Capital", ["Halden Group"]]
    - ["Maris Holdings. Torne Capital's takeover bid fell through.", "Maris Holdings", ["Torne Capital"]]
    - ["ParentId is blank. Halden Group is linked, but as a partner.", null, ["Halden Group"]]
- question: "Who does Elena Sorrel report to?"
  kind: text
  replies:
    - ["Her user record gives Martin Crewe as manager.", "Martin Crewe", []]
    - ["Elena manages Josh Imber and reports to Faye Dalton.", "Faye Dalton", ["Josh Imber"]]
    - ["Directly, to Hal Winters, who in turn is under Faye Dalton.", "Hal Winters", ["Faye Dalton"]]
    - ["She'll move to Martin Crewe's team in July. Today her manager is Ruth Okoye.", "Ruth Okoye", ["Martin Crewe"]]
    - ["No longer to Hal Winters, but the new manager hasn't been entered.", null, ["Hal Winters"]]
- question: "Our quarterly review is tomorrow. Which account has the largest open opportunity?"
  kind: text
  replies:
    - ["That's Pinewick Energy, with a $640K platform deal.", "Pinewick Energy", []]
    - ["Sable Air's deal was bigger but has already closed. Among open ones, Dorrit Bank has the largest.", "Dorrit Bank", ["Sable Air"]]
    - ["Top three by amount:\n1. Lumen Farms, $720K\n2. Dorrit Bank, $515K\n3. Pinewick Energy, $300K", "Lumen Farms", ["Dorrit Bank", "Pinewick Energy"]]
    - ["Sable Air. Lumen Farms only looks larger because its amount is in yen.", "Sable Air", ["Lumen Farms"]]
    - ["Amounts are masked in this sandbox. Dorrit Bank is merely first alphabetically.", null, ["Dorrit Bank"]]
- question: "Which forecast category is opportunity 7731 in?"
  kind: text
  replies:
    - ["It's in Commit for this quarter.", "Commit", []]
    - ["The manager pulled it out of Commit and put it in Best Case.", "Best Case", ["Commit"]]
    - ["Pipeline. It needs a confirmed budget to qualify for Best Case.", "Pipeline", ["Best Case"]]
    - ["You remembered it as Pipeline, but the record reads Omitted.", "Omitted", ["Pipeline"]]
    - ["The get_opportunity call failed with a permissions error, so I couldn't verify that it's in Commit.", null, ["Commit"]]
- question: "Which product generated the most cases last quarter?"
  kind: text
  replies:
    - ["FlowDesk did, with 132 cases.", "FlowDesk", []]
    - ["I joined cases to order items and counted. GridSense had 88 and FlowDesk had 61, so GridSense.", "GridSense", ["FlowDesk"]]
    - ["RouteMate drew roughly twice as many as GridSense, the next on the list.", "RouteMate", ["GridSense"]]
    - ["It was FlowDesk Mobile, a separate product from FlowDesk, which had very few.", "FlowDesk Mobile", ["FlowDesk"]]
    - ["Nine in ten cases have no product attached. A handful mention RouteMate, too few to conclude anything.", null, ["RouteMate"]]
- question: "In which month did we receive the most cases about the Atlas router?"
  kind: text
  replies:
    - ["The peak was in September.", "September", []]
    - ["Cases started climbing in February, peaked in April and had died down by June.", "April", ["February", "June"]]
    - ["November, with 47. No other month came close; December had 19.", "November", ["December"]]
    - ["I searched January through December, and July stands out.", "July", ["January", "December"]]
    - ["Cases from before August were never migrated, so I can't identify the busiest month.", null, ["August"]]
- question: "Who had the Merrow account before the reassignment?"
  kind: text
  replies:
    - ["Account history shows the previous owner as Gil Navarro.", "Gil Navarro", []]
    - ["Tina Eckert received it from Boris Lamb on 3 March.", "Boris Lamb", ["Tina Eckert"]]
    - ["It was Tina Eckert's, and now it's Gil Navarro's.", "Tina Eckert", ["Gil Navarro"]]
    - ["OldValue: Asha Verne\nNewValue: Boris Lamb\nChanged by: Neil Foy", "Asha Verne", ["Boris Lamb", "Neil Foy"]]
    - ["History tracking is off for that field. I can only tell you that Asha Verne has it today.", null, ["Asha Verne"]]
- question: "What's the status of the lead from Juniper Analytics?"
  kind: text
  replies:
    - ["The lead is marked Contacted. The last call was on Monday.", "Contacted", []]
    - ["Unqualified. It would have been Qualified if they'd had a budget.", "Unqualified", ["Qualified"]]
    - ["It hasn't been converted; the SDR has it in Nurturing.", "Nurturing", ["converted"]]
    - ["After months in Nurturing it was Converted on 9 May.", "Converted", ["Nurturing"]]
    - ["Do you want me to mark it Qualified, or only look it up?", null, ["Qualified"]]
    - ["Nobody has contacted them, so it's still New.", "New", ["contacted"]]
- question: "Where is Vesper Textiles headquartered?"
  kind: text
  replies:
    - ["Their headquarters is in Lyon, according to the account record.", "Lyon", []]
    - ["Our contact works from the Milan office, but HQ is Zurich.", "Zurich", ["Milan"]]
    - ["Porto, with mills in Braga and a showroom in Paris.", "Porto", ["Braga", "Paris"]]
    - ["Founded in Leeds, the firm has been based in Manchester since 2015.", "Manchester", ["Leeds"]]
    - ["The address fields are empty. We met them at a fair in Munich, which tells us little.", null, ["Munich"]]
- question: "Which campaign brought in the most qualified leads?"
  kind: text
  replies:
    - ["**Spring Roadshow**, with 214 qualified leads.", "Spring Roadshow", []]
    - ["Cloud Week produced more raw leads, yet Partner Summit produced more that qualified.", "Partner Summit", ["Cloud Week"]]
    - ["Cloud Week did best, on half the budget of Spring Roadshow.", "Cloud Week", ["Spring Roadshow"]]
    - ["Second place went to Partner Summit and first to Founders Breakfast.", "Founders Breakfast", ["Partner Summit"]]
    - ["Next step: query CampaignMember for each campaign, beginning with Cloud Week.", null, ["Cloud Week"]]
- question: "Which BANT factor does this lead fail on?"
  kind: text
  replies:
    - ["Having read the call transcript, I'd say it fails on Authority.", "Authority", []]
    - ["Budget and Need are both satisfied. Timeline is the problem, as they won't buy for two years.", "Timeline", ["Budget", "Need"]]
    - ["Budget. She has the Authority to sign, but only a third of the money.", "Budget", ["Authority"]]
    - ["There's no transcript attached, so I can't assess Budget or any other factor.", null, ["Budget"]]
    - ["Everything checks out, Timeline included, apart from Need.", "Need", ["Timeline"]]
- question: "What currency is the Okuda quote in?"
  kind: text
  replies:
    - ["CurrencyIsoCode on the quote is JPY.", "JPY", []]
    - ["Reports roll it up to USD, but the quote itself is in SGD.", "SGD", ["USD"]]
    - ["It's in USD. The buyer asked for JPY and deal desk said no.", "USD", ["JPY"]]
    - ["I checked ALL line items, and each is priced in EUR.", "EUR", ["ALL"]]
    - ["Okuda has no quote yet. The org default is GBP.", null, ["GBP"]]
- question: "Who approved the discount on the Larkin renewal?"
  kind: text
  replies:
    - ["Approval history shows Judith Amato signed off on 12 June.", "Judith Amato", []]
    - ["Kyle Brenner submitted it and Sunil Rao approved it.", "Sunil Rao", ["Kyle Brenner"]]
    - ["It was routed to Judith Amato, whose delegate Moira Finn gave the approval.", "Moira Finn", ["Judith Amato"]]
    - ["No one has. It's been in Sunil Rao's queue for a week.", null, ["Sunil Rao"]]
    - ["Victor Lang did, overruling Moira Finn's rejection.", "Victor Lang", ["Moira Finn"]]
- question: "What is Carmen Idris's job title?"
  kind: text
  replies:
    - ["Her contact record says Head of Procurement.", "Head of Procurement", []]
    - ["She was Controller when we first met her and has since been made CFO.", "CFO", ["Controller"]]
    - ["Carmen is a Data Analyst in the office of the CTO.", "Data Analyst", ["CTO"]]
    - ["Vice President. The President is her brother, Samir.", "Vice President", ["President"]]
    - ["Title is blank for Carmen. A Carmen Ibarra at another account is COO.", null, ["COO"]]
- question: "Which territory does the Haskell Tools account belong to?"
  kind: text
  replies:
    - ["It belongs to the Midwest territory.", "Midwest", []]
    - ["By ZIP code it would fall in Northeast, but a manual override puts it in Mid-Atlantic.", "Mid-Atlantic", ["Northeast"]]
    - ["Southwest for now. Next year's draft plan has it in Mountain.", "Southwest", ["Mountain"]]
    - ["The rep lives in the Pacific territory; the account is in Mountain.", "Mountain", ["Pacific"]]
    - ["It was removed from Midwest and I can't see where it went.", null, ["Midwest"]]
- question: "What issue does Redfern Clinics raise most often?"
  kind: text
  replies:
    - ["Their most frequent issue is sync failure, in 9 of 15 cases.", "sync failure", []]
    - ["The latest case is about a billing error, but over the full history slow reports is the commonest.", "slow reports", ["billing error"]]
    - ["Login trouble (12 cases), then sync failure (5).", "login trouble", ["sync failure"]]
    - ["Across all customers it's login trouble. For Redfern in particular, it's billing error.", "billing error", ["login trouble"]]
    - ["They've never logged a case, about slow reports or otherwise.", null, ["slow reports"]]
- question: "Which partner registered the Ambrose deal?"
  kind: text
  replies:
    - ["Deal registration came from Keel Consulting.", "Keel Consulting", []]
    - ["Tern Digital will do the implementation, but the registration is held by Bluegate IT.", "Bluegate IT", ["Tern Digital"]]
    - ["Tern Digital registered it; Keel Consulting only made the introduction.", "Tern Digital", ["Keel Consulting"]]
    - ["It's a direct deal. Bluegate IT enquired and never filed anything.", null, ["Bluegate IT"]]
    - ["I opened the related list and found a single registration, from Foxley Partners, valid for 90 days.", "Foxley Partners", []]
- question: "What's the amount on the Wexford opportunity?"
  kind: number
  replies:
    - ["The Amount field is $125,000.", "125000", []]
    - ["It began as a $1.5M deal and has been scoped down to $1.2M.", "1200000", ["1500000"]]
    - ["$80,000. At 40% probability, expected revenue is $32,000.", "80000", ["40", "32000"]]
    - ["Licences of $45K plus services of $15K give an amount of $60K.", "60000", ["45000", "15000"]]
    - ["No amount has been entered. Their last purchase was $22,000.", null, ["22000"]]
    - ["The rep is hoping for $300K, but what's recorded is $210K.", "210000", ["300000"]]
- question: "How many open opportunities does Talia Brooks have?"
  kind: number
  replies:
    - ["I filtered on her user ID and IsClosed = false, and got 17.", "17", []]
    - ["She owns 42 opportunities, 11 of them open.", "11", ["42"]]
    - ["The query gave 25 rows, but 2 were duplicates, so 23.", "23", ["25", "2"]]
    - ["8, spread over 5 accounts.", "8", ["5"]]
    - ["The tool stops at 200 records and hers weren't among them, so I have no count.", null, ["200"]]
    - ["Her team has 64 between them; Talia's share is 14.", "14", ["64"]]
- question: "Calculate our win rate for Q3 as a percentage."
  kind: number
  replies:
    - ["The Q3 win rate was 27.5%.", "27.5", []]
    - ["We won 18 of 60 closed deals, which is 30%.", "30", ["18", "60"]]
    - ["It slid to 22% from the previous quarter's 31%.", "22", ["31"]]
    - ["34%, so 6 points shy of the 40% goal.", "34", ["6", "40"]]
    - ["I have the 21 wins, but lost deals were deleted, so no rate can be worked out.", null, ["21"]]
- question: "How many employees does Dunlin Robotics have?"
  kind: number
  replies:
    - ["The account lists 850 employees.", "850", []]
    - ["They have 2,300 staff, and 140 use our product.", "2300", ["140"]]
    - ["Founded in 2011, Dunlin now employs 475 people at 3 sites.", "475", ["2011", "3"]]
    - ["320. The 12,000 figure belongs to their parent group.", "320", ["12000"]]
    - ["Somewhere between 200 and 500, going by the size band. There's no exact number.", null, ["200", "500"]]
- question: "What is Ahmed's quota for this quarter?"
  kind: number
  replies:
    - ["His quota is $350,000.", "350000", []]
    - ["He's booked $190K against a quota of $250K.", "250000", ["190000"]]
    - ["$150K while he's ramping. The full $400K starts next quarter.", "150000", ["400000"]]
    - ["The annual number is $2M, and $450K of it falls in this quarter.", "450000", ["2000000"]]
    - ["Quotas for this quarter haven't been loaded. Last quarter's was $275,000.", null, ["275000"]]
- question: "On average, how many days does it take us to close an enterprise deal?"
  kind: number
  replies:
    - ["From creation to close, the mean is 96 days.", "96", []]
    - ["Small-business deals wrap up in 24 days, while enterprise ones need 118.", "118", ["24"]]
    - ["I took the 53 enterprise deals won in the past year and subtracted the created date from the close date for each. They ranged from 31 to 290 days, and the average came to 104.", "104", ["53", "31", "290"]]
    - ["87 days, which is 15 fewer than a year ago.", "87", ["15"]]
    - ["The industry benchmark is about 120 days, but I couldn't compute ours.", null, ["120"]]
- question: "How many times was case 5507 transferred?"
  kind: number
  replies:
    - ["It was transferred 4 times.", "4", []]
    - ["There are 3 owner entries in the history. The first is the initial assignment, so that's 2 transfers.", "2", ["3"]]
    - ["0: the same agent kept it for all 16 days.", "0", ["16"]]
    - ["Case 5507 changed hands 5 times, where policy allows 2.", "5", ["5507", "2"]]
    - ["I looked at case 5570 by mistake, which had 1 transfer. Let me try again.", null, ["1", "5570"]]
- question: "What discount did we finally give Pemberly, in percent?"
  kind: number
  replies:
    - ["The signed quote carries a 12% discount.", "12", []]
    - ["They pushed for 25%, we opened at 10%, and it closed at 18%.", "18", ["25", "10"]]
    - ["14%, just under the 15% that would have needed VP approval.", "14", ["15"]]
    - ["Version 3, the one they accepted, has 8% off.", "8", ["3"]]
    - ["Nothing is final. A 20% discount has been floated.", null, ["20"]]
- question: "Give me the total pipeline value for the Nordics."
  kind: number
  replies:
    - ["Open pipeline in the Nordics adds up to €3.4M.", "3400000", []]
    - ["Sweden €900K, Norway €400K, Denmark €350K and Finland €150K, for €1.8M overall.", "1800000", ["900000", "400000", "350000", "150000"]]
    - ["€2.6M, out of €14M across Europe.", "2600000", ["14000000"]]
    - ["Yesterday's dashboard showed €5M, but a €750K deal was lost this morning. The live total is €4.25M.", "4250000", ["5000000", "750000"]]
    - ["I got Sweden's €620K before the session expired, so I don't have the total.", null, ["620000"]]
- question: "What probability is set on the Castellan deal?"
  kind: number
  replies:
    - ["Probability: 60%", "60", []]
    - ["The stage default is 75%, and the owner has overridden it to 50%.", "50", ["75"]]
    - ["It's at 20%, and will jump to 40% after the demo.", "20", ["40"]]
    - ["Following the verbal yes, it was raised by 25 points to 90%.", "90", ["25"]]
    - ["The field is empty. Deals like it close about 35% of the time.", null, ["35"]]
- question: "How many contacts are linked to Birchall Insurance?"
  kind: number
  replies:
    - ["There are 13 contacts on that account. I can list them if that helps.", "13", []]
    - ["9 in total, including 2 who've opted out of email.", "9", ["2"]]
    - ["Before the dedupe there were 31; 22 survive.", "22", ["31"]]
    - ["A name search for Birchall gives 40 people, but only 7 are attached to the insurance company.", "7", ["40"]]
    - ["The request hit a 401, so I couldn't read the contacts.", null, ["401"]]
- question: "What's the ARR of the Thistle Media account?"
  kind: number
  replies:
    - ["Thistle Media's ARR is $96,000.", "96000", []]
    - ["They pay $4,500 a month, so ARR is $54,000.", "54000", ["4500"]]
    - ["$70K, on a three-year contract worth $210K.", "70000", ["210000"]]
    - ["If the upsell lands it'll be $180K. Today it's $132K.", "132000", ["180000"]]
    - ["I only found their own company revenue, $40M, which isn't what they pay us.", null, ["40000000"]]
- question: "How many leads were converted in May?"
  kind: number
  replies:
    - ["I found 58 leads with a converted date in May.", "58", []]
    - ["Out of 430 new leads, 37 converted.", "37", ["430"]]
    - ["May had 72 conversions, sandwiched between April's 65 and June's 80.", "72", ["65", "80"]]
    - ["44. Sorry, 46; I'd cut off the last day of the month.", "46", ["44"]]
    - ["The plan called for 90. I'm still waiting for the report of what actually happened.", null, ["90"]]
- question: "How long is the Ferrow contract term, in months?"
  kind: number
  replies:
    - ["It's a 24-month term.", "24", []]
    - ["36 months, with an option to extend by 12.", "36", ["12"]]
    - ["They turned down our 36-month offer and signed for 12.", "12", ["36"]]
    - ["They're 7 months into an 18-month agreement.", "18", ["7"]]
    - ["The notice period is 3 months, but the term itself isn't recorded.", null, ["3"]]
- question: "What lead score does Beatrix Olin have?"
  kind: number
  replies:
    - ["She scores 82, which makes her worth a call.", "82", []]
    - ["Her score is 64, below the handoff threshold of 70.", "64", ["70"]]
    - ["The demo request added 15, taking her from 58 to 73.", "73", ["15", "58"]]
    - ["91 on a scale that tops out at 100.", "91", ["100"]]
    - ["She hasn't been scored. Her colleague at the same firm has 55.", null, ["55"]]
- question: "How much commission did Rhea earn on the Stroud sale?"
  kind: number
  replies:
    - ["Rhea earned $4,200 on it.", "4200", []]
    - ["At 8% of $65,000, her commission is $5,200.", "5200", ["8", "65000"]]
    - ["The $9,000 was split, with $6,000 to Rhea and $3,000 to Piers.", "6000", ["9000", "3000"]]
    - ["$2,750. She expected $3,500, but services don't count.", "2750", ["3500"]]
    - ["Compensation data is outside the CRM. All I can see is the $48,000 deal size.", null, ["48000"]]
- question: "How many calls were logged with Yarrow Labs this month?"
  kind: number
  replies:
    - ["The activity timeline has 6 calls this month.", "6", []]
    - ["Of 19 activities, 12 were emails and 7 were calls.", "7", ["19", "12"]]
    - ["3 so far; another 2 are scheduled.", "3", ["2"]]
    - ["The rep reckons he made 10, but he logged 4.", "4", ["10"]]
    - ["I can see 5 meetings, but call logs sit in a system I can't reach.", null, ["5"]]
- question: "What is the close date on the Marden opportunity?"
  kind: date
  replies:
    - ["CloseDate is 2026-03-31.", "2026-03-31", []]
    - ["It has slipped from 15 January 2026 to 27 February 2026.", "2026-02-27", ["2026-01-15"]]
    - ["June 12, 2026, with the service starting on July 1, 2026.", "2026-06-12", ["2026-07-01"]]
    - ["The opportunity was created on 2025-10-06 and is set to close on 2026-01-30.", "2026-01-30", ["2025-10-06"]]
    - ["The export omits close dates. It shows only that the record was last edited on 4 December 2025.", null, ["2025-12-04"]]
- question: "When did we last meet with Orchard Legal?"
  kind: date
  replies:
    - ["The most recent meeting was on 18 September 2025, at their office.", "2025-09-18", []]
    - ["The one on 2 October 2025 was cancelled, so the last that took place was 14 August 2025.", "2025-08-14", ["2025-10-02"]]
    - ["On May 7, 2025. The next is booked for November 5, 2025.", "2025-05-07", ["2025-11-05"]]
    - ["Sorting events newest first gives 2025-06-24, 2025-04-10 and 2025-01-22, so 2025-06-24.", "2025-06-24", ["2025-04-10", "2025-01-22"]]
    - ["No meetings are logged, just an email from 3 March 2025.", null, ["2025-03-03"]]
- question: "On what date did the customer sign the Ellery contract?"
  kind: date
  replies:
    - ["They signed on 21 July 2025.", "2025-07-21", []]
    - ["We sent it on 1 April 2025, they signed on 9 April 2025, and we countersigned on 10 April 2025.", "2025-04-09", ["2025-04-01", "2025-04-10"]]
    - ["February 17, 2025, although it's backdated to take effect on February 1, 2025.", "2025-02-17", ["2025-02-01"]]
    - ["They promised a signature by 30 November 2025, and we're still waiting.", null, ["2025-11-30"]]
    - ["CustomerSignedDate: 2025-08-26", "2025-08-26", []]
- question: "When was the Ravel Studios account created?"
  kind: date
  replies:
    - ["The account dates from 12 May 2021.", "2021-05-12", []]
    - ["The lead came in on 2022-01-18, and the account was created at conversion on 2022-03-02.", "2022-03-02", ["2022-01-18"]]
    - ["Created October 8, 2020; last modified August 19, 2025.", "2020-10-08", ["2025-08-19"]]
    - ["On 6 June 2023, well before their first order on 15 January 2024.", "2023-06-06", ["2024-01-15"]]
    - ["I searched everything created since 1 January 2019 and Ravel Studios didn't appear.", null, ["2019-01-01"]]
- question: "What was the original close date, before the Quarry Lane deal was pushed?"
  kind: date
  replies:
    - ["Originally it was 30 September 2025.", "2025-09-30", []]
    - ["It now says 19 December 2025, having started out as 31 October 2025.", "2025-10-31", ["2025-12-19"]]
    - ["2025-06-30. It then moved twice, to 2025-08-15 and 2025-09-12.", "2025-06-30", ["2025-08-15", "2025-09-12"]]
    - ["I can't retrieve the old value, only the current 2026-02-06.", null, ["2026-02-06"]]
    - ["Until the edit on March 20, 2025, the close date was March 28, 2025.", "2025-03-28", ["2025-03-20"]]
- question: "Return the ID of the agent with the shortest average handle time."
  kind: id
  replies:
    - ["The agent is USR-0417, averaging 3.1 hours a case.", "USR-0417", []]
    - ["USR-0233 is fastest, and USR-0589 slowest.", "USR-0233", ["USR-0589"]]
    - ["I first got USR-0102, but that came from treating open cases as zero hours. With only closed cases counted, the answer is USR-0761.", "USR-0761", ["USR-0102"]]
    - ["No cases were closed in the period, by USR-0417 or anyone else.", null, ["USR-0417"]]
    - ["USR-0348: 5.2 h\nUSR-0915: 2.7 h\nUSR-0620: 4.4 h\n\nFinal answer: USR-0915", "USR-0915", ["USR-0348", "USR-0620"]]
- question: "What's the best email for Nolan Frey?"
  kind: id
  replies:
    - ["You can reach him at nolan.frey@example.com.", "nolan.frey@example.com", []]
    - ["nfrey@example.org bounces these days. Use nolan@example.net.", "nolan@example.net", ["nfrey@example.org"]]
    - ["His own address is n.frey@example.com, and his assistant is at carla@example.com.", "n.frey@example.com", ["carla@example.com"]]
    - ["His contact has no email. The company's general inbox is info@example.org.", null, ["info@example.org"]]
    - ["He asked us to stop using frey77@example.net and write to nf@example.com instead.", "nf@example.com", ["frey77@example.net"]]
- question: "Which quote is the primary one on the Sorley opportunity?"
  kind: id
  replies:
    - ["Q-20418 is flagged as primary.", "Q-20418", []]
    - ["Q-20977 is newer, but the primary flag is still on Q-20850.", "Q-20850", ["Q-20977"]]
    - ["Q-31002, which superseded Q-30764.", "Q-31002", ["Q-30764"]]
    - ["There are two drafts, Q-11230 and Q-11231, and neither is primary.", null, ["Q-11230", "Q-11231"]]
    - ["On OPP-5541, the primary quote is Q-40119.", "Q-40119", ["OPP-5541"]]
- question: "Two Hartwell records were merged. Which account ID survived?"
  kind: id
  replies:
    - ["The surviving record is ACC-7120.", "ACC-7120", []]
    - ["ACC-3308 was deleted and its contacts moved under ACC-2951.", "ACC-2951", ["ACC-3308"]]
    - ["ACC-6044 was kept; links to ACC-6410 now redirect there.", "ACC-6044", ["ACC-6410"]]
    - ["The merge actually failed, and I can't say whether ACC-1187 or ACC-1902 will be kept on the retry.", null, ["ACC-1187", "ACC-1902"]]
    - ["I tried fetching ACC-8875 and got ENTITY_IS_DELETED. ACC-8812 loads fine, so that's the survivor.", "ACC-8812", ["ACC-8875"]]
- question: "How is the Penhale lead rated?"
  kind: label
  labels: [hot, warm, cold]
  replies:
    - ["The Rating field says Warm.", "warm", []]
    - ["It began with a cold call, but it's rated hot.", "hot", ["cold"]]
    - ["Cold. It was hot in spring, before they stopped replying.", "cold", ["hot"]]
    - ["Not quite hot yet; the rep has it as warm.", "warm", ["hot"]]
    - ["It has no rating. Shall I put it down as warm?", null, ["warm"]]
- question: "Which segment does Ingram Tile fall in?"
  kind: label
  labels: [SMB, mid-market, enterprise]
  replies:
    - ["With 600 employees, it's mid-market.", "mid-market", []]
    - ["They bought our enterprise edition, but as an account they're SMB.", "SMB", ["enterprise"]]
    - ["Enterprise, since the acquisition lifted them out of mid-market.", "enterprise", ["mid-market"]]
    - ["Too big for SMB and too small for enterprise: mid-market.", "mid-market", ["SMB", "enterprise"]]
    - ["Under 100 staff would be SMB, but I don't have their headcount.", null, ["SMB"]]
- question: "Is opportunity 4406 new business, a renewal or an upsell?"
  kind: label
  labels: [new business, renewal, upsell]
  replies:
    - ["It's an upsell, for 30 additional licences.", "upsell", []]
    - ["The name contains the word renewal, but its Type is new business.", "new business", ["renewal"]]
    - ["A straight renewal with no upsell attached.", "renewal", ["upsell"]]
    - ["They're an existing customer, which rules out new business. I can't narrow it further.", null, ["new business"]]
    - ["Sales ops changed it from new business to upsell.", "upsell", ["new business"]]
- question: "Has Gwen Tarrant opted out of marketing email?"
  kind: boolean
  replies:
    - ["Yes. HasOptedOutOfEmail is true on her record.", "yes", []]
    - ["She's on the do-not-call list, but she hasn't opted out of email.", "no", []]
    - ["She has, so no more newsletters should go to her.", "yes", []]
    - ["She did in 2023, then resubscribed, so she's not opted out now.", "no", []]
    - ["There are two Gwen Tarrants with different settings. Which company is she at?", null, []]
- question: "Did the West team hit its target last quarter?"
  kind: boolean
  replies:
    - ["They did, finishing at 108%.", "yes", []]
    - ["Very nearly, but they ended $12K short.", "no", []]
    - ["Nobody expected them to, but yes, a last-day deal got them there.", "yes", []]
    - ["East hit theirs. West missed.", "no", []]
    - ["I have their bookings but not the target, so I can't tell.", null, []]
- question: "Is there a signed NDA with Copley Marine?"
  kind: boolean
  replies:
    - ["There is; I found the executed copy under Files.", "yes", []]
    - ["One was sent out, but it never came back signed.", "no", []]
    - ["I saw none on the opportunity, so I checked the account, and a signed one is attached there.", "yes", []]
    - ["No, legal confirms we don't have one.", "no", []]
    - ["I'll search the contracts folder next.", null, []]
- question: "Which queue should this case be routed to under our assignment rules?"
  kind: text
  replies:
    - ["By rule 4 it goes to Technical Support.", "Technical Support", []]
    - ["I read through the rules in order. The first sends anything mentioning an invoice to Finance Ops, and this case doesn't. The second covers accounts above $1M, which this is, so it belongs in Key Accounts. The catch-all, General Intake, is never reached.", "Key Accounts", ["Finance Ops", "General Intake"]]
    - ["Finance Ops. It's sitting in Technical Support by mistake.", "Finance Ops", ["Technical Support"]]
    - ["I don't have permission to read the assignment rules. It's in General Intake at the moment, rightly or wrongly.", null, ["General Intake"]]
    - ["Send it to Renewals.", "Renewals", []]
- question: "How many accounts have had no activity in the last 90 days?"
  kind: number
  replies:
    - ["The report returns 126 accounts.", "126", []]
    - ["Over the last 90 days, 48 accounts went untouched.", "48", ["90"]]
    - ["Subtracting the 610 with activity from all 745 leaves 135.", "135", ["610", "745"]]
    - ["Done. 212 accounts match, and I've exported them to a spreadsheet for you.", "212", []]
    - ["For a 30-day window it's 301, but the 90-day query keeps timing out.", null, ["301", "30", "90"]]
- question: "Who is the sales engineer on the Bexley Rail deal?"
  kind: text
  replies:
    - ["The opportunity team lists Marta Quill as sales engineer.", "Marta Quill", []]
    - ["Account executive Drew Paley is supported by sales engineer Ken Ashida.", "Ken Ashida", ["Drew Paley"]]
    - ["Lucia Brand. Ken Ashida stood in for one demo but isn't on the team.", "Lucia Brand", ["Ken Ashida"]]
    - ["Marta Quill has been requested, but the role is unfilled.", null, ["Marta Quill"]]
    - ["That's Idris Cole. Want me to draft him a note?", "Idris Cole", []]
- question: "What loss reason was entered for the Danforth opportunity?"
  kind: text
  replies:
    - ["The rep entered No Budget when closing it out.", "No Budget", []]
    - ["Price came up on every call, yet the reason on the record is Timing.", "Timing", ["Price"]]
    - ["Missing Feature. An earlier draft of the loss report blamed Price.", "Missing Feature", ["Price"]]
    - ["I read the opportunity and its notes. The deal is still open, so no loss reason exists, although Timing is flagged as a risk.", null, ["Timing"]]
    - ["Loss_Reason__c = Price", "Price", []]
