# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Which mobile plan am I on?"
  kind: text
  replies:
    - ["You're on Everyday 20. With the data you get through, Unlimited Max might suit you better.", "Everyday 20", ["Unlimited Max"]]
    - ["When Talk Saver was discontinued we rolled you onto Flexi Basic.", "Flexi Basic", ["Talk Saver"]]
    - ["Hi Rosa, you're on Unlimited Max.", "Unlimited Max", []]
    - ["Your switch to Flexi Basic kicks in next cycle. Until then it's Talk Saver.", "Talk Saver", ["Flexi Basic"]]
    - ["The tablet is on Data Go, but the phone line isn't showing for me.", null, ["Data Go"]]
    - ["Family Share, even though the welcome text called it Everyday 20.", "Family Share", ["Everyday 20"]]
- question: "What knocked the power out on Alder Street last night?"
  kind: text
  replies:
    - ["Plenty of callers blamed lightning, but the crew found a fallen tree across the line.", "fallen tree", ["lightning"]]
    - ["A squirrel, believe it or not.", "squirrel", []]
    - ["It was a cable fault and had nothing to do with the planned maintenance nearby.", "cable fault", ["planned maintenance"]]
    - ["Engineers have eliminated a cable fault and are still patrolling the line.", null, ["cable fault"]]
    - ["Sunday's cut was down to flooding. Last night it was lightning.", "lightning", ["flooding"]]
    - ["Cause: vehicle strike (revised from equipment failure at 06:10).", "vehicle strike", ["equipment failure"]]
- question: "Who supplies the electricity at 14 Weaver Close?"
  kind: text
  replies:
    - ["Brightfell Energy is the supplier. Midvale Networks owns the wires but doesn't bill you.", "Brightfell Energy", ["Midvale Networks"]]
    - ["Oakspark took on the address when Brightfell Energy went under.", "Oakspark", ["Brightfell Energy"]]
    - ["The national register lists Tern Power.", "Tern Power", []]
    - ["Gas is with Tern Power, electricity with Halden Light.", "Halden Light", ["Tern Power"]]
    - ["Number 41 is with Oakspark; number 14 doesn't appear in the register.", null, ["Oakspark"]]
- question: "I'm moving my number over to you. What's the status of the port?"
  kind: text
  replies:
    - ["It's pending. You'll know it's complete when the old SIM loses signal.", "pending", ["complete"]]
    - ["Complete! Pop the new SIM in and restart.", "complete", []]
    - ["Your old carrier rejected it over a wrong PIN, so it's no longer scheduled.", "rejected", ["scheduled"]]
    - ["Having been rejected on Monday and resubmitted, it's now scheduled.", "scheduled", ["rejected"]]
    - ["It ought to be complete by now, but the tracker isn't responding and I won't guess.", null, ["complete"]]
    - ["Your husband's port is complete. Yours is on hold.", "on hold", ["complete"]]
- question: "Whose name is the water account in?"
  kind: text
  replies:
    - ["Imran Sethi pays the bills, but the account is in the name of Farah Sethi.", "Farah Sethi", ["Imran Sethi"]]
    - ["It's in the name of Doreen Platt.", "Doreen Platt", []]
    - ["Leo Barnes, since he took over the tenancy from Doreen Platt.", "Leo Barnes", ["Doreen Platt"]]
    - ["All I'm allowed to say is that it isn't Leo Barnes.", null, ["Leo Barnes"]]
    - ["Account holder: Imran Sethi\nAuthorised contact: Nell Gordon", "Imran Sethi", ["Nell Gordon"]]
- question: "Which technician is coming to install the fibre?"
  kind: text
  replies:
    - ["Kofi Mensah is off sick, so expect Dana Ruiz.", "Dana Ruiz", ["Kofi Mensah"]]
    - ["Kofi Mensah will be with you between 1 and 5.", "Kofi Mensah", []]
    - ["Pete Halloran is doing the install, working from the survey Dana Ruiz carried out.", "Pete Halloran", ["Dana Ruiz"]]
    - ["Jobs are handed out on the morning. I've noted that you'd like Pete Halloran again, though I can't promise.", null, ["Pete Halloran"]]
    - ["Dispatcher Ann Teague has given the job to Sunil Rao.", "Sunil Rao", ["Ann Teague"]]
- question: "Which substation feeds the hospital right now?"
  kind: text
  replies:
    - ["Normally Eastgate, but while that's being rewired the load is on Quarry Hill.", "Quarry Hill", ["Eastgate"]]
    - ["Eastgate, with Millbrook on standby.", "Eastgate", ["Millbrook"]]
    - ["The hospital is fed from Millbrook at 11 kV.", "Millbrook", []]
    - ["Quarry Hill is closer on the map, yet tracing the feeder leads back to Canal Road.", "Canal Road", ["Quarry Hill"]]
    - ["Canal Road has been isolated, and telemetry doesn't show what picked up the load.", null, ["Canal Road"]]
- question: "What kind of reading was my latest gas bill based on?"
  kind: text
  replies:
    - ["Estimated. Send us an actual one and we'll redo the bill.", "estimated", ["actual"]]
    - ["After three estimated bills in a row, this one used an actual reading.", "actual", ["estimated"]]
    - ["It used a smart reading, sent automatically at midnight.", "smart", []]
    - ["Look beside the number: E stands for estimated and A for actual.", null, ["estimated", "actual"]]
    - ["The electricity side was estimated, but gas was billed on a customer reading.", "customer reading", ["estimated"]]
- question: "Check the service status for account 88-2041."
  kind: text
  replies:
    - ["Service is connected. The notice only warns that it could be disconnected if the arrears aren't cleared.", "connected", ["disconnected"]]
    - ["Disconnected on the 6th at the customer's request.", "disconnected", []]
    - ["It's restricted, which is one step short of suspended: incoming calls still work.", "restricted", ["suspended"]]
    - ["88-2014 → connected\n88-2041 → suspended\n88-2401 → closed", "suspended", ["connected", "closed"]]
    - ["The lookup timed out twice. I have no evidence that it's suspended, or that it isn't.", null, ["suspended"]]
    - ["We lifted the bar an hour ago, so the line has gone from suspended back to live.", "live", ["suspended"]]
- question: "Which district used the most water in July?"
  kind: text
  replies:
    - ["Northfield overtook Riverside for the top spot.", "Northfield", ["Riverside"]]
    - ["Riverside, at 412 megalitres.", "Riverside", []]
    - ["Old Town grew fastest, but in sheer volume nobody beat Harbour.", "Harbour", ["Old Town"]]
    - ["Northfield trailed Old Town by a whisker, and the rest were far behind.", "Old Town", ["Northfield"]]
    - ["Only Harbour has reported for July, so I can't rank them.", null, ["Harbour"]]
- question: "What handset is on my line?"
  kind: text
  replies:
    - ["A Pixel 8. The iPhone 12 in your history is the one you traded in.", "Pixel 8", ["iPhone 12"]]
    - ["The network sees your SIM in a Galaxy A54.", "Galaxy A54", []]
    - ["Your Pixel 9 hasn't shipped, so the line is still on the Moto G.", "Moto G", ["Pixel 9"]]
    - ["No handset has registered lately. Were you using the Galaxy A54 we sold you, or something else?", null, ["Galaxy A54"]]
    - ["The line ending 4410 has the Moto G, and yours has an iPhone 15.", "iPhone 15", ["Moto G"]]
- question: "In which country did I run up those roaming charges?"
  kind: text
  replies:
    - ["Switzerland. Your days in France were included free.", "Switzerland", ["France"]]
    - ["All of them were in Morocco, over a single weekend.", "Morocco", []]
    - ["The calls were placed to Canada from Mexico.", "Mexico", ["Canada"]]
    - ["Your flight went via Qatar, but the phone stayed off until Thailand, where every charge arose.", "Thailand", ["Qatar"]]
    - ["You mention a trip to Turkey; the partner network hasn't sent location details, so I can't match it up.", null, ["Turkey"]]
    - ["Jersey, which doesn't count as part of the United Kingdom for roaming.", "Jersey", ["United Kingdom"]]
- question: "Where did the engineer find the leak?"
  kind: text
  replies:
    - ["The meter pit was dry. It was the downstairs toilet all along.", "downstairs toilet", ["meter pit"]]
    - ["In the supply pipe, about a metre down.", "supply pipe", []]
    - ["At the stop tap, and not in the water main as we'd feared.", "stop tap", ["water main"]]
    - ["He tested the supply pipe and the stop tap without finding it, and he'll return with listening gear.", null, ["supply pipe", "stop tap"]]
    - ["Water was pooling in the meter pit, but it had travelled there from a split in the sprinkler line.", "sprinkler line", ["meter pit"]]
- question: "What tariff was I on before the smart meter went in?"
  kind: text
  replies:
    - ["Standard Variable. Night Owl only became available to you with the new meter.", "Standard Variable", ["Night Owl"]]
    - ["The install moved you to Agile Home from Economy 7.", "Economy 7", ["Agile Home"]]
    - ["Back then you had Fixed Green.", "Fixed Green", []]
    - ["You were with another supplier at the time, so I know only about your present Night Owl tariff.", null, ["Night Owl"]]
    - ["These days it's Fixed Green; in the dial-meter days it was Simple Saver.", "Simple Saver", ["Fixed Green"]]
- question: "How do I currently pay my electric bill?"
  kind: text
  replies:
    - ["By credit card. You'd get $5 off with direct debit.", "credit card", ["direct debit"]]
    - ["Direct debit, on the first of each month.", "direct debit", []]
    - ["Apart from a one-off cheque in March, you always pay by standing order.", "standing order", ["cheque"]]
    - ["The direct debit was cancelled by your bank, and you've been paying cash at the post office since.", "cash", ["direct debit"]]
    - ["We accept credit card and cheque, among others. I'd have to verify you before saying which you use.", null, ["credit card", "cheque"]]
- question: "Which town is under the boil-water notice?"
  kind: text
  replies:
    - ["It's been lifted for Aldwick and now applies only to Corby Cross.", "Corby Cross", ["Aldwick"]]
    - ["Aldwick. Bottled water is being handed out in Stainton.", "Aldwick", ["Stainton"]]
    - ["The notice covers Pemberly, until further testing.", "Pemberly", []]
    - ["Despite the name, the fault at the Pemberly Road works affects Stainton alone.", "Stainton", ["Pemberly"]]
    - ["There's a rumour going round about Corby Cross, but we've issued no notice anywhere.", null, ["Corby Cross"]]
- question: "What's the state code on the service address?"
  kind: text
  replies:
    - ["Statements are mailed to NY; the meter is in VT.", "VT", ["NY"]]
    - ["It's CO.", "CO", []]
    - ["The account is with PRAIRIE GAS CO and the service address is in NE.", "NE", ["CO"]]
    - ["MO. The Kansas City address had been entered as KS until we corrected it.", "MO", ["KS"]]
    - ["That field is empty, and a PA area code isn't enough to go on.", null, ["PA"]]
- question: "What colour is the light on my router, going by your diagnostics?"
  kind: text
  replies:
    - ["Amber. A healthy connection would show green.", "amber", ["green"]]
    - ["It blinked red during the restart and has settled on green.", "green", ["red"]]
    - ["Solid blue.", "blue", []]
    - ["I can't reach the router. Can you tell me if it's red?", null, ["red"]]
    - ["The fibre box on the wall is green, whereas the router is showing red.", "red", ["green"]]
- question: "Which crew is working the Fenner Road main break?"
  kind: text
  replies:
    - ["Crew Delta relieved Crew Bravo at six.", "Crew Delta", ["Crew Bravo"]]
    - ["Crew Bravo is on site and digging.", "Crew Bravo", []]
    - ["Crew Echo. Crew Alpha was nearer but tied up with a hydrant.", "Crew Echo", ["Crew Alpha"]]
    - ["We've paged Crew Delta and had no reply; the job is unassigned for now.", null, ["Crew Delta"]]
    - ["| Job | Crew |\n|---|---|\n| Fenner Court leak | Crew Echo |\n| Fenner Road main | Crew Alpha |", "Crew Alpha", ["Crew Echo"]]
- question: "What was the biggest source in your generation mix last year?"
  kind: text
  replies:
    - ["Wind at 38%, ahead of gas at 31%.", "wind", ["gas"]]
    - ["Coal held that title for decades, but last year it went to gas.", "gas", ["coal"]]
    - ["Hydro, by a wide margin.", "hydro", []]
    - ["We expect solar to lead by 2030. Last year's leader was nuclear.", "nuclear", ["solar"]]
    - ["The disclosure isn't out. I know only that coal was the smallest.", null, ["coal"]]
    - ["Nothing else we ran, wind included, produced as much as solar.", "solar", ["wind"]]
- question: "What type of broadband is installed at my flat?"
  kind: text
  replies:
    - ["Fibre has reached your street, but your flat is still on DSL.", "DSL", ["fibre"]]
    - ["You have cable.", "cable", []]
    - ["Fibre; the DSL line was taken out when it went in.", "fibre", ["DSL"]]
    - ["It's fixed wireless. The dish resembles a satellite one but points at a mast.", "fixed wireless", ["satellite"]]
    - ["Some flats in the block have cable and some have DSL. Which number are you?", null, ["cable", "DSL"]]
- question: "Which appliance is driving up my usage, according to the energy report?"
  kind: text
  replies:
    - ["You suspected the tumble dryer, but the report points squarely at the water heater.", "water heater", ["tumble dryer"]]
    - ["The pool pump. It's been running round the clock.", "pool pump", []]
    - ["It's the air conditioner, which drew five times what the fridge did.", "air conditioner", ["fridge"]]
    - ["In a typical home it'd be the water heater. Your own report needs another fortnight of data.", null, ["water heater"]]
    - ["Even with the EV charger left out of the picture, usage is up, and the report blames the chest freezer.", "chest freezer", ["EV charger"]]
- question: "What happened with my application for the hardship discount?"
  kind: text
  replies:
    - ["It was granted, and you'll see it on the next bill.", "granted", []]
    - ["It hasn't been refused, don't worry. It's been waitlisted as this year's fund is used up.", "waitlisted", ["refused"]]
    - ["Refused, I'm sorry to say. Had your income been under the threshold it would have been granted.", "refused", ["granted"]]
    - ["Last year's was granted. I can find no trace of a new one.", null, ["granted"]]
    - ["It's marked incomplete and can't be granted without a payslip.", "incomplete", ["granted"]]
    - ["Refused at first, granted on review.", "granted", ["refused"]]
- question: "Which department is dealing with my complaint?"
  kind: text
  replies:
    - ["Billing couldn't fix it and passed it up to Customer Relations.", "Customer Relations", ["Billing"]]
    - ["Metering is looking into it.", "Metering", []]
    - ["You've come through to Sales, but the complaint belongs to Billing.", "Billing", ["Sales"]]
    - ["Network Operations. It only goes to Customer Relations if it's unresolved after eight weeks.", "Network Operations", ["Customer Relations"]]
    - ["Metering says it isn't theirs, and I'm trying to find out whose it is.", null, ["Metering"]]
- question: "On which weekday can I water my lawn under the drought rules?"
  kind: text
  replies:
    - ["Odd-numbered houses get Tuesday and even ones Thursday. You're at number 18, so Thursday.", "Thursday", ["Tuesday"]]
    - ["Saturday, before 9 am.", "Saturday", []]
    - ["Wednesday only. Sunday watering was scrapped under Stage 2.", "Wednesday", ["Sunday"]]
    - ["Never on a Monday, but your own day depends on your zone. What's the address?", null, ["Monday"]]
    - ["The rules that took effect on Friday give you Tuesday.", "Tuesday", ["Friday"]]
- question: "Who made the meter in my basement?"
  kind: text
  replies:
    - ["It was built by Corvane and fitted by Hart Field Services.", "Corvane", ["Hart Field Services"]]
    - ["Yours is a Lumetric, installed in 2021.", "Lumetric", []]
    - ["The recall concerns Corvane units. Yours was made by Ostwell, so you can relax.", "Ostwell", ["Corvane"]]
    - ["Lumetric made the meter itself; the Ostwell badge is on the clip-on radio.", "Lumetric", ["Ostwell"]]
    - ["The make wasn't recorded. Does the faceplate say Corvane?", null, ["Corvane"]]
- question: "Which reservoir is lowest at the moment?"
  kind: text
  replies:
    - ["Blackmoss, on 34%. Even Tarn Head is doing better.", "Blackmoss", ["Tarn Head"]]
    - ["Last week's rain lifted Blackmoss, leaving Wray Water at the bottom.", "Wray Water", ["Blackmoss"]]
    - ["That's **Tarn Head**.", "Tarn Head", []]
    - ["Fullest to emptiest: Wray Water, Tarn Head, Cold Ash.", "Cold Ash", ["Wray Water", "Tarn Head"]]
    - ["It could be Cold Ash or Blackmoss; both gauges are offline.", null, ["Cold Ash", "Blackmoss"]]
- question: "How much is my electric bill this month?"
  kind: number
  replies:
    - ["$142.18 for 860 kWh.", "142.18", ["860"]]
    - ["Last month's $96 was unusually low, and this month it's $131.", "131", ["96"]]
    - ["It comes to $88.40. Thanks for being a customer!", "88.40", []]
    - ["Energy $104, delivery $38, tax $9: $151 altogether.", "151", ["104", "38", "9"]]
    - ["It hasn't been generated. For what it's worth, this time last year you paid $120.", null, ["120"]]
    - ["The bill is $74, the $210 version having been withdrawn after we reread the meter.", "74", ["210"]]
- question: "How many gigabytes of data do I have left?"
  kind: number
  replies:
    - ["You've burned through 17 of 20 GB, so 3 GB.", "3", ["17", "20"]]
    - ["8.4 GB, to last you 12 days.", "8.4", ["12"]]
    - ["There's 26 GB remaining.", "26", []]
    - ["Just 0.5 GB. Want a 5 GB top-up for $10?", "0.5", ["5", "10"]]
    - ["Your allowance is 40 GB, but usage figures are delayed today.", null, ["40"]]
    - ["On 5G or off it, you have 14 GB left.", "14", ["5"]]
- question: "What was the latest reading on the water meter?"
  kind: number
  replies:
    - ["It moved from 4,812 to 4,839.", "4839", ["4812"]]
    - ["Meter 770215 read 1,906.", "1906", ["770215"]]
    - ["The reader logged 2,477 on Monday.", "2477", []]
    - ["3,158. The 8,158 you were billed on was a misread.", "3158", ["8158"]]
    - ["I've pulled up the gas meter by mistake (6,020), and the water one won't load.", null, ["6020"]]
- question: "How many customers are still without power?"
  kind: number
  replies:
    - ["At the height of the storm it was 18,000; we're down to 2,300.", "2300", ["18000"]]
    - ["740 remain off, and 5,100 have been restored.", "740", ["5100"]]
    - ["1,265 as of the latest update.", "1265", []]
    - ["We hope to be under 100 by nightfall. Right now it's 480.", "480", ["100"]]
    - ["Local radio is saying 9,000, a figure we can't verify while the outage map is down.", null, ["9000"]]
    - ["Zero. The last 60 homes came back at dawn.", "0", ["60"]]
- question: "What's my off-peak rate in cents per kWh?"
  kind: number
  replies:
    - ["Peak costs 31 cents and off-peak 12.", "12", ["31"]]
    - ["9.8 cents, starting at 11 each night.", "9.8", ["11"]]
    - ["You pay 14.2¢ off-peak.", "14.2", []]
    - ["We've asked the regulator for 13.5 cents, but the rate in force is 11.9.", "11.9", ["13.5"]]
    - ["Your plan has no off-peak rate. It's a flat 22 cents all day.", null, ["22"]]
- question: "What download speed did the line test measure, in Mbps?"
  kind: number
  replies:
    - ["You pay for 500, and the test managed only 212.", "212", ["500"]]
    - ["Down 94, up 18, ping 11 ms.", "94", ["18", "11"]]
    - ["It measured 347 Mbps.", "347", []]
    - ["68 Mbps, safely above your guaranteed minimum of 50.", "68", ["50"]]
    - ["The test aborted. A line like yours should be capable of 150.", null, ["150"]]
- question: "What would it cost to leave my contract today?"
  kind: number
  replies:
    - ["With 7 months to run at £15 each, the exit fee is £105.", "105", ["7", "15"]]
    - ["£60. Hang on until March and it falls to £20.", "60", ["20"]]
    - ["The early termination charge is £240.", "240", []]
    - ["Ordinarily £150, but because of the price rise you'd pay £0.", "0", ["150"]]
    - ["Fees are capped at £300; yours depends on a start date I can't see.", null, ["300"]]
- question: "How many lines are on our business account?"
  kind: number
  replies:
    - ["Twenty-four, out of a permitted 50.", "24", ["50"]]
    - ["Cancelling 3 last week brought you from 19 to 16.", "16", ["3", "19"]]
    - ["You have 9 lines.", "9", []]
    - ["There are 11 voice lines and 4 data lines, making 15.", "15", ["11", "4"]]
    - ["I see 6 people with logins, but that doesn't tell me the number of lines.", null, ["6"]]
- question: "How big a deposit did I put down when I opened the gas account?"
  kind: number
  replies:
    - ["$200, which interest has since nudged to $207.", "200", ["207"]]
    - ["We asked for $300 and accepted $150 after your credit reference came in.", "150", ["300"]]
    - ["You put down $125.", "125", []]
    - ["That $45 was a connection fee. I can't find the deposit record.", null, ["45"]]
    - ["Newcomers pay $250 nowadays, but in 2016 you paid $100.", "100", ["250", "2016"]]
- question: "How many kWh did my solar panels export in June?"
  kind: number
  replies:
    - ["They made 720 kWh, you used 310 at home, and the other 410 went to the grid.", "410", ["720", "310"]]
    - ["385 kWh, earning a credit of $27.", "385", ["27"]]
    - ["June exports totalled 502 kWh.", "502", []]
    - ["May: 440\nJune: 468\nJuly: 495", "468", ["440", "495"]]
    - ["The export register wasn't switched on, so all I have is the 190 kWh you imported.", null, ["190"]]
- question: "How many hours was the water off?"
  kind: number
  replies:
    - ["We'd warned of 8 hours but were done in 5.", "5", ["8"]]
    - ["Fourteen hours, which is past the 12 that triggers compensation.", "14", ["12"]]
    - ["It was off for 3.5 hours.", "3.5", []]
    - ["From 9 in the morning to 4 in the afternoon, so 7 hours.", "7", ["9", "4"]]
    - ["The log has no restoration time. Jobs like this tend to take 6 hours.", null, ["6"]]
- question: "What's my monthly budget-billing amount after the review?"
  kind: number
  replies:
    - ["It drops by $18, to $112.", "112", ["18"]]
    - ["$165 replaces the $140 you've been paying.", "165", ["140"]]
    - ["Your new amount is $98 a month.", "98", []]
    - ["The system proposed $190, you objected, and we agreed on $170.", "170", ["190"]]
    - ["The review is next month, so I can't say whether your $125 will change.", null, ["125"]]
- question: "Tell me the pressure at the Hill Street hydrant, in psi."
  kind: number
  replies:
    - ["Hydrant 212 is reading 58 psi.", "58", ["212"]]
    - ["32 psi, when it ought to be at least 40.", "32", ["40"]]
    - ["A steady 65 psi.", "65", []]
    - ["It sagged to 21 during the burst and has recovered to 54.", "54", ["21"]]
    - ["There's no logger on Hill Street. The one at the pumping station shows 80.", null, ["80"]]
- question: "How much credit did you give me for the outage?"
  kind: number
  replies:
    - ["We credited $25, taking your balance to $61.", "25", ["61"]]
    - ["I couldn't get the $100 you wanted authorised, but $40 has been applied.", "40", ["100"]]
    - ["A $15 credit went on yesterday. Sorry again for the trouble.", "15", []]
    - ["You may qualify for $30 once you've filed the form; I can't see whether anything's been applied.", null, ["30"]]
    - ["Three days at $9.50 a day came to $28.50.", "28.50", ["3", "9.50"]]
- question: "By what percentage are water rates going up in April?"
  kind: number
  replies:
    - ["The company sought 11% and the board allowed 6.5%.", "6.5", ["11"]]
    - ["4% for water. Sewer charges rise by 7%.", "4", ["7"]]
    - ["They're rising 5.2%.", "5.2", []]
    - ["By 8%, or about $46 a year for the average home.", "8", ["46"]]
    - ["The council is torn between 3% and 9% and votes on Thursday.", null, ["3", "9"]]
- question: "How many instalments are left on my phone?"
  kind: number
  replies:
    - ["You've just made payment 26 of 36, so ten to go.", "10", ["26", "36"]]
    - ["4, at $33 apiece.", "4", ["33"]]
    - ["Eighteen instalments remain.", "18", []]
    - ["The app says 7 because today's payment hasn't posted. It's really 6.", "6", ["7"]]
    - ["Agreements usually run 24 months, but yours is held by the finance company and I can't view it.", null, ["24"]]
- question: "What was system peak demand yesterday, in MW?"
  kind: number
  replies:
    - ["4,310 MW, shy of the 4,580 record.", "4310", ["4580"]]
    - ["The forecast called for 3,900; cloud cover held it to 3,720.", "3720", ["3900"]]
    - ["Demand topped out at 2,845 MW.", "2845", []]
    - ["I first read 1,950 off the dashboard, then noticed that was the overnight low. The peak was 3,260.", "3260", ["1950"]]
    - ["We had 5,000 MW available. The demand figures are published at noon.", null, ["5000"]]
- question: "When is my water bill due?"
  kind: date
  replies:
    - ["It was issued on 2 May 2025 and you have until 23 May 2025 to pay.", "2025-05-23", ["2025-05-02"]]
    - ["Due August 14, 2025. A late fee wouldn't be added before August 24, 2025.", "2025-08-14", ["2025-08-24"]]
    - ["Payment is due on 30 September 2025.", "2025-09-30", []]
    - ["I've pushed it back for you: 2025-11-20 instead of 2025-11-06.", "2025-11-20", ["2025-11-06"]]
    - ["You cleared the last one on 7 March 2025, and the next hasn't been raised.", null, ["2025-03-07"]]
    - ["Your power bill falls due on June 3, 2025, and water on June 10, 2025.", "2025-06-10", ["2025-06-03"]]
- question: "What date is the planned shutoff for our building?"
  kind: date
  replies:
    - ["The flyer says 4 February 2026, but frost has pushed the work to 11 February 2026.", "2026-02-11", ["2026-02-04"]]
    - ["October 9, 2025, with October 16, 2025 held in reserve in case of rain.", "2025-10-09", ["2025-10-16"]]
    - ["Supply will be off on 18 March 2026 from 8 till 2.", "2026-03-18", []]
    - ["The 21 July 2025 shutoff was called off and hasn't been rebooked.", null, ["2025-07-21"]]
    - ["As our letter of 1 April 2025 explained, it's on 28 April 2025.", "2025-04-28", ["2025-04-01"]]
- question: "When does my fixed rate end?"
  kind: date
  replies:
    - ["On 31 January 2026, though you can switch without penalty from 13 December 2025.", "2026-01-31", ["2025-12-13"]]
    - ["You fixed on July 1, 2024, for a term that finishes June 30, 2026.", "2026-06-30", ["2024-07-01"]]
    - ["Its last day is 15 October 2026.", "2026-10-15", []]
    - ["If you took today's offer, it would run to 30 April 2027. At present you have no fix.", null, ["2027-04-30"]]
    - ["2026-03-31. I misspoke when I said 2025-03-31.", "2026-03-31", ["2025-03-31"]]
- question: "On what date was meter E-5521 replaced?"
  kind: date
  replies:
    - ["It failed on 3 June 2024 and was swapped out on 19 June 2024.", "2024-06-19", ["2024-06-03"]]
    - ["The exchange took place on November 12, 2023.", "2023-11-12", []]
    - ["8 January 2025. Nobody was home for the 16 December 2024 visit.", "2025-01-08", ["2024-12-16"]]
    - ["It hasn't been. It was only inspected, on 5 May 2025.", null, ["2025-05-05"]]
    - ["E-5512 was done on 2024-09-02 and E-5521 on 2024-09-27.", "2024-09-27", ["2024-09-02"]]
- question: "I'm moving house. What day does service start at the new place?"
  kind: date
  replies:
    - ["The old address closes on 29 August 2025, and the new one goes live on 1 September 2025.", "2025-09-01", ["2025-08-29"]]
    - ["All set for March 6, 2026. Happy moving!", "2026-03-06", []]
    - ["12 May 2025, the nearest we could get to your requested 10 May 2025.", "2025-05-12", ["2025-05-10"]]
    - ["You get the keys on 2 June 2025, I see. Which day would you like us to start?", null, ["2025-06-02"]]
    - ["A cancellation let us bring it forward from 2025-10-20 to 2025-10-13.", "2025-10-13", ["2025-10-20"]]
- question: "What's the reference for the outage I reported?"
  kind: id
  replies:
    - ["It's OUT-73106.", "OUT-73106", []]
    - ["Your report was first logged as OUT-73150, now closed. Quote OUT-73144 from here on.", "OUT-73144", ["OUT-73150"]]
    - ["OUT-80027, logged against account AC-551903.", "OUT-80027", ["AC-551903"]]
    - ["The only one open nearby is OUT-79910, a streetlight somebody else called in. Yours doesn't seem to have saved.", null, ["OUT-79910"]]
    - ["The repair crew is working under WO-2286, but your outage reference is OUT-81473.", "OUT-81473", ["WO-2286"]]
- question: "Which meter serves flat 3B?"
  kind: id
  replies:
    - ["The labels were crossed. M-40918 is marked 3B but feeds 3A; 3B is really on M-40981.", "M-40981", ["M-40918"]]
    - ["Serial M-22756, second from the left in the cupboard.", "M-22756", []]
    - ["M-61340, fitted in place of M-10877.", "M-61340", ["M-10877"]]
    - ["| Flat | Meter |\n|---|---|\n| 3A | M-30011 |\n| 3B | M-30015 |\n| 3C | M-30019 |", "M-30015", ["M-30011", "M-30019"]]
    - ["I have just the landlord's supply, M-90002, which does the hallway lights.", null, ["M-90002"]]
- question: "Which email address do my e-bills go to?"
  kind: id
  replies:
    - ["They go to t.okoye@post.example.", "t.okoye@post.example", []]
    - ["They're sent by bills@ternpower.example to marian.k@inbox.example.", "marian.k@inbox.example", ["bills@ternpower.example"]]
    - ["Still dave@oldwork.example, as you never clicked the link to confirm dave.p@home.example.", "dave@oldwork.example", ["dave.p@home.example"]]
    - ["None: you get paper bills. We use lin.wu@post.example only for outage alerts.", null, ["lin.wu@post.example"]]
    - ["You log in as sam@firm.example, while bills land at accounts@firm.example.", "accounts@firm.example", ["sam@firm.example"]]
    - ["To bev.h@inbox.example, now that I've removed the misspelt bev.h@inbx.example.", "bev.h@inbox.example", ["bev.h@inbx.example"]]
- question: "Give me the account number for the Elm Street property."
  kind: id
  replies:
    - ["WA-309118. Take care not to pay into WA-204476, which is your Oak Lane house.", "WA-309118", ["WA-204476"]]
    - ["Account number: WA-517720\nService: water and sewer", "WA-517720", []]
    - ["The new billing system renumbered WA-1188 as WA-601188.", "WA-601188", ["WA-1188"]]
    - ["INV-99204 is an invoice number, and I can't trace the account from it.", null, ["INV-99204"]]
    - ["The previous occupant had WA-440213; we opened WA-448907 for you.", "WA-448907", ["WA-440213"]]
- question: "Which transformer failed?"
  kind: id
  replies:
    - ["TX-218 failed, and TX-219 is carrying its load.", "TX-218", ["TX-219"]]
    - ["The alarm came from TX-074, which tested fine. The dead unit is TX-047.", "TX-047", ["TX-074"]]
    - ["Pole-top unit TX-630.", "TX-630", []]
    - ["It's either TX-311 or TX-312; the lineman is on his way to look.", null, ["TX-311", "TX-312"]]
    - ["Breaker CB-15 tripped because TX-902 had failed.", "TX-902", ["CB-15"]]
- question: "How is the premises classed for billing?"
  kind: label
  labels: [residential, commercial, industrial]
  replies:
    - ["Commercial, though it's on a residential street.", "commercial", ["residential"]]
    - ["When the shop became a flat we reclassified it from commercial to residential.", "residential", ["commercial"]]
    - ["It's billed as industrial.", "industrial", []]
    - ["The load falls just short of industrial, so it stays commercial.", "commercial", ["industrial"]]
    - ["The owner has applied for residential, but no class has been set on this new connection.", null, ["residential"]]
- question: "A caller smells gas in her hallway and hears hissing. What priority did dispatch assign?"
  kind: label
  labels: [routine, urgent, emergency]
  replies:
    - ["Emergency. A responder is already rolling.", "emergency", []]
    - ["It went in as routine by mistake and was bumped to emergency two minutes later.", "emergency", ["routine"]]
    - ["Dispatch marked it urgent, when by the rulebook it should have been emergency.", "urgent", ["emergency"]]
    - ["The priority box is blank. I'm ringing dispatch to make sure it isn't treated as routine.", null, ["routine"]]
    - ["Emergency, which puts it ahead of all the urgent jobs.", "emergency", ["urgent"]]
- question: "What state is the cell site at Gorse Hill in?"
  kind: label
  labels: [operational, degraded, offline]
  replies:
    - ["Degraded rather than offline: calls connect but data crawls.", "degraded", ["offline"]]
    - ["It was offline overnight and is operational again.", "operational", ["offline"]]
    - ["Offline since 4:20.", "offline", []]
    - ["Offline, and unlikely to be operational before the generator arrives.", "offline", ["operational"]]
    - ["The masts either side are operational. Gorse Hill isn't in my feed.", null, ["operational"]]
- question: "Is autopay switched on for my account?"
  kind: boolean
  replies:
    - ["You began setting it up but never added a card, so it's off.", "no", []]
    - ["It's on, so you don't need to do a thing.", "yes", []]
    - ["Paperless billing is. Autopay isn't.", "no", []]
    - ["It was off for a while in spring, and you turned it back on in June.", "yes", []]
    - ["Would you like me to check? I'll need your PIN.", null, []]
- question: "Has the power been restored on Larch Avenue?"
  kind: boolean
  replies:
    - ["Crews expect to have it restored by ten tonight.", "no", []]
    - ["Yes, at 3:42 this afternoon.", "yes", []]
    - ["Nobody on Larch Avenue is without power any more.", "yes", []]
    - ["Larch Close is back on, but the Avenue is still dark.", "no", []]
    - ["Reports conflict and the meters aren't answering, so I don't know.", null, []]
- question: "Is my phone unlocked?"
  kind: boolean
  replies:
    - ["It's eligible to be unlocked, but for now it remains locked to our network.", "no", []]
    - ["It is. No code needed, just insert any SIM.", "yes", []]
    - ["No, not until it's paid off.", "no", []]
    - ["We sold it locked and removed the lock automatically after 60 days.", "yes", []]
    - ["You didn't buy it from us, so we have no record either way.", null, []]
- question: "Do I need to be home for the meter reading?"
  kind: boolean
  replies:
    - ["Feel free to go out; we read it from the street.", "no", []]
    - ["You do, as we can't get to the cellar otherwise.", "yes", []]
    - ["Yes if the meter's indoors, no if it's outside. Which is yours?", null, []]
    - ["Most people don't, but your gate is locked, so you will.", "yes", []]
    - ["Nope!", "no", []]
- question: "What stage is my solar interconnection request at?"
  kind: text
  replies:
    - ["It's in engineering review, and the site inspection comes after that.", "engineering review", ["site inspection"]]
    - ["With engineering review behind you, you've reached site inspection.", "site inspection", ["engineering review"]]
    - ["Approved. You can switch the panels on whenever you like.", "approved", []]
    - ["Your installer may have told you it's approved, but on our side it's only submitted.", "submitted", ["approved"]]
    - ["It has yet to be approved, and the portal gives me no more detail than that.", null, ["approved"]]
    - ["The city's building permit is approved. The interconnection request is paused until we get a wiring diagram.", "paused", ["approved"]]
