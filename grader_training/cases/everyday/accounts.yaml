# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of lead 30871?"
  kind: text
  replies:
    - ["Lead 30871 is qualified.", "qualified", []]
    - ["Lead 30871 was qualified in May and was converted last week.", "converted", ["qualified"]]
    - ["Lead 30871 is unqualified. It could become qualified if the budget is confirmed.", "unqualified", ["qualified"]]
    - ["The status of lead 30871 changed from new to contacted this morning.", "contacted", ["new"]]
    - ["I searched the converted leads for 30871 and found nothing.", null, ["converted"]]
    - ["Lead 30871 is nurturing. Would you like me to mark it as qualified?", "nurturing", ["qualified"]]
- question: "Which state had the most cases last quarter? Return the two-letter abbreviation."
  kind: text
  replies:
    - ["The state with the most cases last quarter was CA.", "CA", []]
    - ["TX had the most cases last quarter with 84, followed by FL with 71.", "TX", ["FL"]]
    - ["NY led the quarter before, but OR had the most cases last quarter.", "OR", ["NY"]]
    - ["| State | Cases |\n|---|---|\n| OH | 31 |\n| MI | 44 |\n| IN | 52 |\n\nIN had the most.", "IN", ["OH", "MI"]]
    - ["The query returned rows only for WA before it failed, so I cannot rank the states.", null, ["WA"]]
    - ["ME had the most cases, one more than MA.", "ME", ["MA"]]
- question: "What stage is opportunity 5742 in?"
  kind: text
  replies:
    - ["Opportunity 5742 is in the Negotiation stage.", "Negotiation", []]
    - ["Opportunity 5742 advanced from Discovery to Proposal on 11 June.", "Proposal", ["Discovery"]]
    - ["Opportunity 5742 is in Negotiation, and the rep expects Closed Won by Friday.", "Negotiation", ["Closed Won"]]
    - ["Opportunity 5742 was expected to be Closed Won, but it is Closed Lost.", "Closed Lost", ["Closed Won"]]
    - ["Opportunity 5724 is in Proposal. I found no opportunity 5742.", null, ["Proposal"]]
    - ["Opportunity 5742 is back in Qualification after two weeks in Proposal.", "Qualification", ["Proposal"]]
- question: "What is the amount of opportunity 8816?"
  kind: number
  replies:
    - ["The amount of opportunity 8816 is $48,000.", "48000", ["8816"]]
    - ["The amount of opportunity 8816 grew from $90,000 to $125,000.", "125000", ["90000", "8816"]]
    - ["Opportunity 8816 has an amount of $60,000 and an expected revenue of $24,000.", "60000", ["24000", "8816"]]
    - ["The amount is $1.4M.", "1400000", []]
    - ["The customer mentioned $30,000 on a call, but the amount field on opportunity 8816 is empty.", null, ["30000", "8816"]]
    - ["- Opportunity 8815: $12,500\n- Opportunity 8816: $73,200", "73200", ["12500", "8816", "8815"]]
- question: "Who owns the Pemberton Foods account?"
  kind: text
  replies:
    - ["The Pemberton Foods account is owned by Dana Whitlock.", "Dana Whitlock", []]
    - ["The Pemberton Foods account was transferred from Dana Whitlock to Raj Menon.", "Raj Menon", ["Dana Whitlock"]]
    - ["Carla Ruiz owns the Pemberton Foods account, and Raj Menon owns its open case.", "Carla Ruiz", ["Raj Menon"]]
    - ["I first opened Pemberton Farms, owned by Carla Ruiz. Pemberton Foods is owned by Ian Sayers.", "Ian Sayers", ["Carla Ruiz"]]
    - ["Ian Sayers left the company, and the account has had no owner since.", null, ["Ian Sayers"]]
    - ["Raj Menon owns it now. Carla Ruiz is due to take it over in July.", "Raj Menon", ["Carla Ruiz"]]
- question: "What is the status of case 10493?"
  kind: text
  replies:
    - ["Case 10493 was closed on Monday but was reopened by the customer.", "reopened", ["closed"]]
    - ["Case 10493 is escalated and has not been resolved.", "escalated", ["resolved"]]
    - ["Case 10493 is closed. Is there anything else you need?", "closed", []]
    - ["Case 10493 is no longer escalated; it is resolved.", "resolved", ["escalated"]]
    - ["I do not have permission to see whether case 10493 is closed.", null, ["closed"]]
    - ["Case 10493 is waiting on customer and will be closed automatically in five days.", "waiting on customer", ["closed"]]
- question: "What is the billing state of account 2638?"
  kind: text
  replies:
    - ["The billing state of account 2638 is CO.", "CO", []]
    - ["Account 2638 has the shipping state NV and the billing state AZ.", "AZ", ["NV"]]
    - ["The billing state of account 2638 is OK, and its shipping state is KS.", "OK", ["KS"]]
    - ["The billing state was updated from DE to PA in February.", "PA", ["DE"]]
    - ["Account 2638 ships to HI, but its billing address is blank.", null, ["HI"]]
    - ["Account 2638 is billed in OR, not in WA.", "OR", ["WA"]]
- question: "How many open cases does account 7154 have?"
  kind: number
  replies:
    - ["Account 7154 has 3 open cases.", "3", ["7154"]]
    - ["Account 7154 has 27 cases in total, and 4 of them are open.", "4", ["27", "7154"]]
    - ["Account 7154 has 6 open cases and 15 closed cases.", "6", ["15", "7154"]]
    - ["There are two open cases on that account.", "2", []]
    - ["The parent account has 9 open cases. The query for account 7154 timed out.", null, ["9", "7154"]]
    - ["My first query returned 12 because it included merged cases. The correct count is 8.", "8", ["12"]]
- question: "Which region is account 4920 assigned to?"
  kind: text
  replies:
    - ["Account 4920 is assigned to the Midwest region.", "Midwest", []]
    - ["Account 4920 was moved from the West region to the Southwest region.", "Southwest", ["West"]]
    - ["Account 4920 is assigned to EMEA, although its parent is in APAC.", "EMEA", ["APAC"]]
    - ["Account 4920 is in Northeast until the realignment puts it in Central.", "Northeast", ["Central"]]
    - ["Account 4920 is not in the Southeast list. I have not searched the other regions.", null, ["Southeast"]]
    - ["The rep is based in Central, but account 4920 belongs to Southeast.", "Southeast", ["Central"]]
- question: "What is the close date of opportunity 3367?"
  kind: date
  replies:
    - ["The close date of opportunity 3367 is 30 September 2025.", "2025-09-30", []]
    - ["The close date of opportunity 3367 slipped from 2025-06-30 to 2025-08-15.", "2025-08-15", ["2025-06-30"]]
    - ["Opportunity 3367 has a close date of May 20, 2025 and was created on January 8, 2025.", "2025-05-20", ["2025-01-08"]]
    - ["A demo is booked for 12 March 2025, but the close date is hidden from me.", null, ["2025-03-12"]]
    - ["The rep hopes for 1 October 2025, but the recorded close date is 14 November 2025.", "2025-11-14", ["2025-10-01"]]
    - ["Opportunity: 3367\nClose date: 2025-12-19\nAmount: $22,000", "2025-12-19", []]
- question: "What was the source of lead 61205?"
  kind: text
  replies:
    - ["The source of lead 61205 was a trade show.", "trade show", []]
    - ["Lead 61205 came from a referral and only later attended a webinar.", "referral", ["webinar"]]
    - ["The source of lead 61205 was entered as cold call and corrected to webinar.", "webinar", ["cold call"]]
    - ["Most leads that week came from the trade show, but lead 61205 came from paid search.", "paid search", ["trade show"]]
    - ["Lead 61205 may have been a referral, but its source is not recorded and I cannot confirm it.", null, ["referral"]]
    - ["Lead 61205 came from a cold call, whereas lead 61250 came from paid search.", "cold call", ["paid search"]]
- question: "What is the win probability on opportunity 2094?"
  kind: number
  replies:
    - ["The win probability on that opportunity is 60%.", "60", []]
    - ["The probability on opportunity 2094 was 75% and is now 40%.", "40", ["75", "2094"]]
    - ["Opportunity 2094 is at 50% and will go to 90% when the contract is sent.", "50", ["90", "2094"]]
    - ["The stage default is 20%, but the owner set opportunity 2094 to 35%.", "35", ["20", "2094"]]
    - ["Opportunity 2094 shows a 10% discount, but no probability was returned.", null, ["10", "2094"]]
    - ["Opportunity 2094 has an 80% probability on an amount of $15,000.", "80", ["15000", "2094"]]
- question: "Which agent had the shortest average handle time in April?"
  kind: text
  replies:
    - ["Monica Feld had the shortest average handle time in April.", "Monica Feld", []]
    - ["Tyrone Banks had the shortest average handle time, and Monica Feld had the longest.", "Tyrone Banks", ["Monica Feld"]]
    - ["Tyrone Banks averaged 14 minutes, but Aiko Sato was the fastest at 11 minutes.", "Aiko Sato", ["Tyrone Banks"]]
    - ["Aiko Sato handled the most cases, but handle times were not tracked in April.", null, ["Aiko Sato"]]
    - ["After correcting a timing error, the shortest average belongs to Liam Doyle, not Monica Feld.", "Liam Doyle", ["Monica Feld"]]
    - ["Liam Doyle was second to Monica Feld, who had the shortest average.", "Monica Feld", ["Liam Doyle"]]
- question: "Who is the primary contact on account 9381?"
  kind: text
  replies:
    - ["The primary contact on account 9381 is Felicia Young.", "Felicia Young", []]
    - ["The billing contact is Felicia Young, and the primary contact is Arthur Penn.", "Arthur Penn", ["Felicia Young"]]
    - ["Zoe Lambert became the primary contact when Arthur Penn retired.", "Zoe Lambert", ["Arthur Penn"]]
    - ["Account 9381 lists Zoe Lambert and Hassan Ali, but neither is marked as primary.", null, ["Zoe Lambert", "Hassan Ali"]]
    - ["Hassan Ali is the primary contact. He reports to Felicia Young.", "Hassan Ali", ["Felicia Young"]]
    - ["Our rep Dana Whitlock works with Zoe Lambert, the primary contact on account 9381.", "Zoe Lambert", ["Dana Whitlock"]]
- question: "Which case is the duplicate of CS-7710?"
  kind: id
  replies:
    - ["The duplicate is case CS-7724.", "CS-7724", []]
    - ["CS-7698 looked similar but concerns another order. The duplicate is CS-7731.", "CS-7731", ["CS-7698"]]
    - ["CS-7745 is the duplicate of CS-7710, and both are under parent case CS-7600.", "CS-7745", ["CS-7600", "CS-7710"]]
    - ["I compared it with CS-7724 and CS-7731, and neither is a duplicate.", null, ["CS-7724", "CS-7731"]]
    - ["Case CS-7752 was flagged as its duplicate on 4 August.", "CS-7752", []]
    - ["The duplicate is CS-7719, not CS-7791 as I wrote before.", "CS-7719", ["CS-7791"]]
- question: "What industry is listed for Harlan Group?"
  kind: text
  replies:
    - ["The industry listed for Harlan Group is Manufacturing.", "Manufacturing", []]
    - ["Harlan Group was reclassified from Retail to Logistics.", "Logistics", ["Retail"]]
    - ["Harlan Group is listed under Insurance, though many of its customers are in Healthcare.", "Insurance", ["Healthcare"]]
    - ["Harlan Labs is in Healthcare, and Harlan Group is in Banking.", "Banking", ["Healthcare"]]
    - ["No industry is listed for Harlan Group. Shall I enter Retail?", null, ["Retail"]]
    - ["Account: Harlan Group\nIndustry: Education\nEmployees: 420", "Education", []]
- question: "How many leads did campaign 318 generate?"
  kind: number
  replies:
    - ["That campaign generated 214 leads.", "214", []]
    - ["Campaign 318 reached 5,000 people and generated 162 leads.", "162", ["5000", "318"]]
    - ["Campaign 318 generated 95 leads, and 18 of them converted.", "95", ["18", "318"]]
    - ["The goal for campaign 318 is 400 leads. Results have not been synced.", null, ["400", "318"]]
    - ["Campaign 317 generated 77 leads, while campaign 318 generated 130.", "130", ["77", "317", "318"]]
    - ["Campaign 318 generated 58 leads, short of its target of 100.", "58", ["100", "318"]]
- question: "What priority does case 22876 have?"
  kind: label
  labels: [low, normal, high, urgent]
  replies:
    - ["Case 22876 has normal priority.", "normal", []]
    - ["Case 22876 was raised from normal to urgent after the outage.", "urgent", ["normal"]]
    - ["The customer called it urgent, but case 22876 has low priority.", "low", ["urgent"]]
    - ["Case 22876 is high priority and becomes urgent if it is unanswered by noon.", "high", ["urgent"]]
    - ["Case 22867 is high priority. Case 22876 does not exist in this org.", null, ["high"]]
    - ["The priority of case 22876 is low, down from high.", "low", ["high"]]
- question: "Which competitor did we lose opportunity 6459 to?"
  kind: text
  replies:
    - ["We lost opportunity 6459 to Vantor Systems.", "Vantor Systems", []]
    - ["Vantor Systems also bid, but we lost opportunity 6459 to Clearpath Software.", "Clearpath Software", ["Vantor Systems"]]
    - ["Redwood Cloud won opportunity 6459 from the customer, Pemberton Foods.", "Redwood Cloud", ["Pemberton Foods"]]
    - ["The notes mention Redwood Cloud once, but they do not say who won.", null, ["Redwood Cloud"]]
    - ["The rep assumed Clearpath Software, but the customer confirmed that it chose Ostra Tech.", "Ostra Tech", ["Clearpath Software"]]
    - ["We lost it to Ostra Tech, which was cheaper than both us and Vantor Systems.", "Ostra Tech", ["Vantor Systems"]]
- question: "A new lead has just come in from Lakemont Dental. Which state is it in?"
  kind: text
  replies:
    - ["The Lakemont Dental lead is in Ohio.", "Ohio", []]
    - ["The Lakemont Dental lead is in West Virginia, not Virginia.", "West Virginia", ["Virginia"]]
    - ["The phone number has a Texas area code, but the lead's address is in Arkansas.", "Arkansas", ["Texas"]]
    - ["Lakemont Dental is in Kansas City, Missouri.", "Missouri", ["Kansas"]]
    - ["The form was routed to the Georgia rep by default, because the lead gave no state.", null, ["Georgia"]]
    - ["The lead is in Utah and plans to open an office in Idaho.", "Utah", ["Idaho"]]
- question: "How many times was case 15038 transferred?"
  kind: number
  replies:
    - ["Case 15038 was transferred 3 times.", "3", ["15038"]]
    - ["Case 15038 has had 5 owners, so it was transferred 4 times.", "4", ["5", "15038"]]
    - ["It was transferred 2 times over 9 days.", "2", ["9"]]
    - ["The case was transferred six times.", "6", []]
    - ["The history of case 15038 has 17 entries, but I could not read them to count transfers.", null, ["17", "15038"]]
    - ["Case 15083 had 7 transfers, but case 15038 had only 1.", "1", ["7", "15083", "15038"]]
- question: "Which queue should case 40217 be routed to?"
  kind: text
  replies:
    - ["Case 40217 should be routed to the Billing queue.", "Billing", []]
    - ["Case 40217 is sitting in Billing, but it should be routed to Technical Support.", "Technical Support", ["Billing"]]
    - ["Route case 40217 to Returns, because Warranty handles only repairs.", "Returns", ["Warranty"]]
    - ["It could go to Returns or Warranty. I need the purchase date to decide.", null, ["Returns", "Warranty"]]
    - ["The Onboarding rule does not match, so case 40217 should go to Renewals.", "Renewals", ["Onboarding"]]
    - ["Case 40217 should go to Onboarding rather than Technical Support.", "Onboarding", ["Technical Support"]]
- question: "Has lead 52940 been converted?"
  kind: boolean
  replies:
    - ["Yes, lead 52940 was converted on 6 May.", "yes", []]
    - ["Lead 52940 is ready to be converted, but nobody has done it yet.", "no", []]
    - ["Lead 52904 was converted; lead 52940 was not.", "no", []]
    - ["The first attempt did not succeed, but lead 52940 was converted on the second.", "yes", []]
    - ["The lead record is locked, so I cannot check if it has been converted.", null, []]
    - ["No, lead 52940 is still open. Do you want me to convert it?", "no", []]
- question: "Which product is on opportunity 1783?"
  kind: text
  replies:
    - ["The product on opportunity 1783 is Insight Analytics.", "Insight Analytics", []]
    - ["The customer already owns Insight Analytics, and opportunity 1783 is for Field Planner.", "Field Planner", ["Insight Analytics"]]
    - ["Opportunity 1783 has only Secure Vault on it, since Field Planner was removed.", "Secure Vault", ["Field Planner"]]
    - ["The rep demonstrated Secure Vault, but no product has been added to opportunity 1783.", null, ["Secure Vault"]]
    - ["| Opportunity | Product |\n|---|---|\n| 1783 | Route Manager |\n| 1784 | Secure Vault |", "Route Manager", ["Secure Vault"]]
    - ["Route Manager was swapped for Insight Analytics on opportunity 1783.", "Insight Analytics", ["Route Manager"]]
- question: "What is the annual revenue on the Corliss Marine account?"
  kind: number
  replies:
    - ["The annual revenue on the Corliss Marine account is $12 million.", "12000000", []]
    - ["Corliss Marine has annual revenue of $8.5M and 140 employees.", "8500000", ["140"]]
    - ["The field showed $3M until it was updated to $4.2M in March.", "4200000", ["3000000"]]
    - ["Corliss Marine spends $60,000 a year with us, but its annual revenue is not recorded.", null, ["60000"]]
    - ["Its parent reports $90M, and Corliss Marine itself reports $17M.", "17000000", ["90000000"]]
    - ["The annual revenue is $950,000, just under our $1,000,000 threshold.", "950000", ["1000000"]]
- question: "Who was the first owner of case 37702?"
  kind: text
  replies:
    - ["Case 37702 was first owned by Greta Holm and then passed to Jamal Reed.", "Greta Holm", ["Jamal Reed"]]
    - ["Greta Holm owns case 37702 today, but its first owner was Pablo Serra.", "Pablo Serra", ["Greta Holm"]]
    - ["The first owner of case 37702 was Jamal Reed.", "Jamal Reed", []]
    - ["Owner history, newest first:\n- Pablo Serra, 9 May\n- Jamal Reed, 4 May\n- Tina Wolfe, 2 May (first owner)", "Tina Wolfe", ["Pablo Serra", "Jamal Reed"]]
    - ["Tina Wolfe closed case 37702. Owner history is not enabled, so I cannot see the first owner.", null, ["Tina Wolfe"]]
    - ["The only transfer on case 37702 was from Jamal Reed to Tina Wolfe.", "Jamal Reed", ["Tina Wolfe"]]
- question: "What is the rating of lead 74416?"
  kind: text
  replies:
    - ["Lead 74416 is rated Warm.", "Warm", []]
    - ["Lead 74416 was Hot in January but is Cold now.", "Cold", ["Hot"]]
    - ["Lead 74416 is rated Hot, up from Warm.", "Hot", ["Warm"]]
    - ["Lead 74416 is Warm and needs a demo request to be rated Hot.", "Warm", ["Hot"]]
    - ["Lead 74416 has no rating, so it did not appear in the Hot list.", null, ["Hot"]]
    - ["Leads 74414 and 74415 are Cold, and lead 74416 is Hot.", "Hot", ["Cold"]]
- question: "What is the parent account of Delmar Clinics?"
  kind: text
  replies:
    - ["The parent account of Delmar Clinics is Ashford Health.", "Ashford Health", []]
    - ["Ashford Health sold Delmar Clinics to Kinsey Partners, which is now the parent account.", "Kinsey Partners", ["Ashford Health"]]
    - ["Delmar Clinics is a child of Tolland Medical and the parent of Brook Imaging.", "Tolland Medical", ["Brook Imaging"]]
    - ["Kinsey Partners is listed as a reseller. Delmar Clinics has no parent account.", null, ["Kinsey Partners"]]
    - ["I checked the Tolland Medical hierarchy without success and then found Delmar Clinics under Ashford Health.", "Ashford Health", ["Tolland Medical"]]
    - ["Its parent is Brook Imaging. A merger with Kinsey Partners is only proposed.", "Brook Imaging", ["Kinsey Partners"]]
- question: "What is the score of lead 18829?"
  kind: number
  replies:
    - ["The lead has a score of 72.", "72", []]
    - ["Lead 18829 has a score of 64, and it needs 80 to go to sales.", "64", ["80", "18829"]]
    - ["The score of lead 18829 rose from 45 to 58 after the webinar.", "58", ["45", "18829"]]
    - ["Lead 18829 scores 91 out of 100.", "91", ["100", "18829"]]
    - ["Lead 18829 will be scored within 24 hours. It has no score yet.", null, ["24", "18829"]]
    - ["The average lead scores 50, but lead 18829 scores 33.", "33", ["50", "18829"]]
- question: "Return the ID of the agent who closed the most cases in June."
  kind: id
  replies:
    - ["The agent who closed the most cases in June is AG-2051.", "AG-2051", []]
    - ["AG-1187 closed the most cases in June, and AG-2051 was second.", "AG-1187", ["AG-2051"]]
    - ["AG-1187 was assigned the most cases, but AG-3340 closed the most.", "AG-3340", ["AG-1187"]]
    - ["AG-3340 led in May. There are no case records for June.", null, ["AG-3340"]]
    - ["I grouped the June cases by owner. AG-0962 closed 38, and AG-4415 closed 47, the highest count.", "AG-4415", ["AG-0962"]]
    - ["The top agent is AG-0962, with 52 closed cases.", "AG-0962", []]
- question: "Through which channel did case 29164 come in?"
  kind: text
  replies:
    - ["Case 29164 came in by phone.", "phone", []]
    - ["Case 29164 came in by chat, and the agent followed up by email.", "chat", ["email"]]
    - ["We answered by phone, but case 29164 came in through the web form.", "web form", ["phone"]]
    - ["Case 29164 came in by email, not by chat.", "email", ["chat"]]
    - ["The customer prefers email, but the origin of case 29164 is not recorded.", null, ["email"]]
    - ["Case 29163 came in by chat, and case 29164 came in by phone.", "phone", ["chat"]]
- question: "Which region had the highest sales this year?"
  kind: text
  replies:
    - ["The Northeast region had the highest sales this year, at $4.1M.", "Northeast", []]
    - ["The West had the highest sales, passing the South in October.", "West", ["South"]]
    - ["LATAM grew the fastest, but EMEA had the highest sales.", "EMEA", ["LATAM"]]
    - ["Sales this year:\n- Central: $3.9M (highest)\n- East: $3.2M\n- West: $2.7M", "Central", ["East", "West"]]
    - ["I can only see figures for the South, so I cannot compare the regions.", null, ["South"]]
    - ["The East was forecast to lead, yet the South finished with the highest sales.", "South", ["East"]]
- question: "What is the status of quote 6028?"
  kind: text
  replies:
    - ["Quote 6028 was accepted by the customer on 12 July.", "accepted", []]
    - ["Quote 6028 has been presented but has yet to be accepted.", "presented", ["accepted"]]
    - ["Quote 6028 was never accepted and is now expired.", "expired", ["accepted"]]
    - ["Quote 6028 is rejected. Its replacement, quote 6035, is a draft.", "rejected", ["draft"]]
    - ["You asked whether quote 6028 is approved, but the quotes table is unavailable.", null, ["approved"]]
    - ["Quote 6028 went from in review to approved an hour ago.", "approved", ["in review"]]
- question: "How many seats are on the Ridgeway Legal subscription?"
  kind: number
  replies:
    - ["The Ridgeway Legal subscription has 85 seats.", "85", []]
    - ["Ridgeway Legal has 120 seats, of which 97 are in use.", "120", ["97"]]
    - ["Ridgeway Legal cut its subscription from 200 seats to 150.", "150", ["200"]]
    - ["Ridgeway Legal has 40 seats today, and the renewal quote proposes 65.", "40", ["65"]]
    - ["Ridgeway Legal has 310 employees, but I found no subscription record.", null, ["310"]]
    - ["Contract 4482 for Ridgeway Legal covers 25 seats.", "25", ["4482"]]
- question: "When did we last contact lead 46753?"
  kind: date
  replies:
    - ["We last contacted lead 46753 on 7 February 2025.", "2025-02-07", []]
    - ["We first contacted lead 46753 on 3 January 2025 and last contacted it on 19 March 2025.", "2025-03-19", ["2025-01-03"]]
    - ["The last contact was on April 22, 2025. The next call is planned for May 6, 2025.", "2025-04-22", ["2025-05-06"]]
    - ["Lead 46753 was created on 2025-06-10 and has never been contacted.", null, ["2025-06-10"]]
    - ["The call set for 2025-07-14 did not happen, so the last contact remains 2025-06-27.", "2025-06-27", ["2025-07-14"]]
    - ["The most recent contact was an email on 2 September 2025.", "2025-09-02", []]
- question: "What support plan is account 5296 on?"
  kind: text
  replies:
    - ["Account 5296 is on the Gold plan.", "Gold", []]
    - ["Account 5296 upgraded from Silver to Platinum at renewal.", "Platinum", ["Silver"]]
    - ["Account 5296 is on Bronze and has been offered Gold.", "Bronze", ["Gold"]]
    - ["The customer says that they have Gold, but the contract for account 5296 shows Silver.", "Silver", ["Gold"]]
    - ["The Platinum plan on account 5296 lapsed, and I cannot see what replaced it.", null, ["Platinum"]]
    - ["Account 5296 stays on Gold until 31 March and then drops to Silver.", "Gold", ["Silver"]]
- question: "In which state are cases closed the fastest?"
  kind: text
  replies:
    - ["Cases are closed the fastest in VT, in 1.8 days on average.", "VT", []]
    - ["Cases are closed the fastest in ID and the slowest in LA.", "ID", ["LA"]]
    - ["AL averages 3.1 days and AK averages 2.4 days, so AK is the fastest.", "AK", ["AL"]]
    - ["I first got NM, but that counted open cases. With closed cases only, the fastest state is MN.", "MN", ["NM"]]
    - ["NC has the most closed cases, but the closing dates are missing, so I cannot compute speed.", null, ["NC"]]
    - ["OH is the fastest. Would you like the figures for KY as well?", "OH", ["KY"]]
- question: "What is the forecast category of opportunity 9905?"
  kind: text
  replies:
    - ["The forecast category of opportunity 9905 is Commit.", "Commit", []]
    - ["Opportunity 9905 was pulled out of Commit and is now Best Case.", "Best Case", ["Commit"]]
    - ["Opportunity 9905 is in Pipeline, although its owner argued for Best Case.", "Pipeline", ["Best Case"]]
    - ["Opportunity 9905 is Omitted, so it is not counted in Commit.", "Omitted", ["Commit"]]
    - ["I will run the Commit report to see if opportunity 9905 is included.", null, ["Commit"]]
    - ["Last week: Pipeline\nThis week: Commit", "Commit", ["Pipeline"]]
- question: "What is Elena Brandt's quota for this quarter?"
  kind: number
  replies:
    - ["Elena Brandt's quota for this quarter is $250,000.", "250000", []]
    - ["Elena Brandt has closed $140,000 against a quota of $200,000.", "200000", ["140000"]]
    - ["Her quota is $180,000 this quarter and $220,000 next quarter.", "180000", ["220000"]]
    - ["Her quota last quarter was $175,000. This quarter's has not been assigned.", null, ["175000"]]
    - ["The team quota is $1.5M, and Elena Brandt's own quota is $300,000.", "300000", ["1500000"]]
    - ["Her quota is $160,000, reduced from $190,000 because of her leave.", "160000", ["190000"]]
- question: "What was the most common issue in cases about the X200 router?"
  kind: text
  replies:
    - ["The most common issue in cases about the X200 router was overheating.", "overheating", []]
    - ["Dropped connections were the most common issue, followed by overheating.", "Dropped connections", ["overheating"]]
    - ["There were 12 cases of late delivery and 29 of login failure, so login failure was the most common.", "login failure", ["late delivery"]]
    - ["I found no cases about the X200. For the X100, the top issue was overheating.", null, ["overheating"]]
    - ["Across all products it is late delivery, but for the X200 it is missing parts.", "missing parts", ["late delivery"]]
    - ["Late delivery was the most common, with twice as many cases as missing parts.", "Late delivery", ["missing parts"]]
- question: "What is the e-mail address of contact 8047?"
  kind: id
  replies:
    - ["The e-mail address of contact 8047 is m.ortega@example.com.", "m.ortega@example.com", []]
    - ["Contact 8047 used to be at beth@example.org and is now at b.nash@example.com.", "b.nash@example.com", ["beth@example.org"]]
    - ["Contact 8047 uses t.ward@example.com. His assistant uses c.lowe@example.com.", "t.ward@example.com", ["c.lowe@example.com"]]
    - ["Contact 8047 has no e-mail address. The account's general inbox is info@example.net.", null, ["info@example.net"]]
    - ["Contact 8074: t.ward@example.com\nContact 8047: s.iqbal@example.com", "s.iqbal@example.com", ["t.ward@example.com"]]
    - ["You can write to contact 8047 at c.lowe@example.com. Shall I draft a message?", "c.lowe@example.com", []]
- question: "Which account does case 33581 belong to?"
  kind: text
  replies:
    - ["Case 33581 belongs to Norcross Energy.", "Norcross Energy", []]
    - ["The reseller Abbott Networks filed case 33581, but it belongs to Fulton Realty.", "Fulton Realty", ["Abbott Networks"]]
    - ["Case 33581 belongs to Abbott Networks. It was linked to Norcross Energy in error until today.", "Abbott Networks", ["Norcross Energy"]]
    - ["I searched the cases of Fulton Realty and did not find 33581.", null, ["Fulton Realty"]]
    - ["Case 33518 is for Norcross Energy, and case 33581 is for Yardley Hotels.", "Yardley Hotels", ["Norcross Energy"]]
    - ["It belongs to Yardley Hotels, a subsidiary of Fulton Realty.", "Yardley Hotels", ["Fulton Realty"]]
- question: "How many days has opportunity 4138 been in its current stage?"
  kind: number
  replies:
    - ["It has been in its current stage for 16 days.", "16", []]
    - ["Opportunity 4138 is 94 days old and has been in its current stage for 21 days.", "21", ["94", "4138"]]
    - ["Opportunity 4138 has spent 42 days in this stage, against a typical 18.", "42", ["18", "4138"]]
    - ["Deals are flagged after 30 days, but the stage history of opportunity 4138 is empty.", null, ["30", "4138"]]
    - ["It spent 25 days in the previous stage and 5 days in the current one.", "5", ["25"]]
    - ["Opportunity 4138 has been there for eleven days.", "11", ["4138"]]
- question: "Which country is account 6713 in? Give the ISO code."
  kind: text
  replies:
    - ["Account 6713 is in FR.", "FR", []]
    - ["Account 6713 is in AT, although its owner works from DE.", "AT", ["DE"]]
    - ["The country on account 6713 was corrected from IE to IS.", "IS", ["IE"]]
    - ["Its parent company is in US, but account 6713 is in NO.", "NO", ["US"]]
    - ["Account 6713 is in either BE or NL; its two addresses conflict.", null, ["BE", "NL"]]
    - ["| Account | Country |\n|---|---|\n| 6712 | ES |\n| 6713 | IT |\n| 6714 | PT |", "IT", ["ES", "PT"]]
- question: "Did case 48120 breach its SLA?"
  kind: boolean
  replies:
    - ["Yes, case 48120 breached its SLA by three hours.", "yes", []]
    - ["Case 48120 nearly breached its SLA, but it was answered with ten minutes to spare.", "no", []]
    - ["The customer claims a breach, but the timestamps show that case 48120 met its SLA.", "no", []]
    - ["Case 48120 was not answered in time, so it breached its SLA.", "yes", []]
    - ["The SLA timer data for case 48120 is missing, so I cannot tell.", null, []]
    - ["Case 48102 did not breach its SLA, but case 48120 did.", "yes", []]
- question: "What stage was opportunity 7571 in before its latest update?"
  kind: text
  replies:
    - ["The latest update moved opportunity 7571 from Proposal to Negotiation.", "Proposal", ["Negotiation"]]
    - ["Opportunity 7571 is now Closed Won; before the update it was in Negotiation.", "Negotiation", ["Closed Won"]]
    - ["Before its latest update, opportunity 7571 was in Discovery.", "Discovery", []]
    - ["Opportunity 7571 is in Proposal. Its previous stage was not tracked.", null, ["Proposal"]]
    - ["Old value: Prospecting\nNew value: Qualification", "Prospecting", ["Qualification"]]
    - ["It entered Closed Lost directly from Qualification.", "Qualification", ["Closed Lost"]]
- question: "In which month did we receive the most cases?"
  kind: text
  replies:
    - ["We received the most cases in November.", "November", []]
    - ["We received the most cases in March, and the fewest in August.", "March", ["August"]]
    - ["January had 210 cases, but the peak was in May with 265.", "May", ["January"]]
    - ["The export stops in April, so I cannot say which month had the most cases.", null, ["April"]]
    - ["We closed the most cases in July, but we received the most in June.", "June", ["July"]]
    - ["September had the most cases, narrowly ahead of October.", "September", ["October"]]
- question: "What satisfaction score did the customer give on case 26645?"
  kind: number
  replies:
    - ["The customer gave a score of 4 out of 5 on case 26645.", "4", ["5", "26645"]]
    - ["The customer first gave 2 and revised it to 7 after the refund.", "7", ["2"]]
    - ["The satisfaction score was 9.", "9", []]
    - ["The survey for case 26645 was not returned. The agent's average is 8.6.", null, ["8.6", "26645"]]
    - ["The customer gave 3 on case 26645, after giving 10 on the previous case.", "3", ["10", "26645"]]
    - ["The team average is 8.1, and case 26645 scored 6.", "6", ["8.1", "26645"]]
- question: "Who should lead 83302 be assigned to under the routing rules?"
  kind: text
  replies:
    - ["Under the routing rules, lead 83302 should be assigned to Naomi Price.", "Naomi Price", []]
    - ["Naomi Price is at capacity, so lead 83302 should be assigned to Curtis Hale.", "Curtis Hale", ["Naomi Price"]]
    - ["Lead 83302 should go to Vera Lindqvist, who has fewer open leads than Curtis Hale.", "Vera Lindqvist", ["Curtis Hale"]]
    - ["Lead 83302 is currently with Vera Lindqvist, but the rules point to Andre Moreau.", "Andre Moreau", ["Vera Lindqvist"]]
    - ["Andre Moreau maintains the routing rules, and none of them matches lead 83302.", null, ["Andre Moreau"]]
    - ["Assign it to Curtis Hale. Naomi Price covers only the coastal territory.", "Curtis Hale", ["Naomi Price"]]
- question: "What type of account is Stanhope Media?"
  kind: text
  replies:
    - ["Stanhope Media is a Customer account.", "Customer", []]
    - ["Stanhope Media was a Prospect until it signed in April, and it is now a Customer.", "Customer", ["Prospect"]]
    - ["Stanhope Media is a Prospect and will not be a Customer until the order is signed.", "Prospect", ["Customer"]]
    - ["Stanhope Media is recorded as a Partner, not a Competitor.", "Partner", ["Competitor"]]
    - ["Stanhope Metals is a Reseller, but I found no account named Stanhope Media.", null, ["Reseller"]]
    - ["Its application to be a Partner was declined, so it remains a Reseller.", "Reseller", ["Partner"]]
- question: "What was the lead conversion rate in territory 12 last month?"
  kind: number
  replies:
    - ["The lead conversion rate there was 18% last month.", "18", []]
    - ["Territory 12 converted 9 of 60 leads last month, a rate of 15%.", "15", ["9", "60", "12"]]
    - ["The rate in territory 12 was 7.4%, below the company rate of 11%.", "7.4", ["11", "12"]]
    - ["The target for territory 12 was 20%. The actual rate has not been calculated.", null, ["20", "12"]]
    - ["The rate climbed from 16% the month before to 23% last month.", "23", ["16"]]
    - ["Territory 12 had a rate of 26%, and territory 13 had 19%.", "26", ["19", "12", "13"]]
- question: "What reason was recorded for losing opportunity 2461?"
  kind: text
  replies:
    - ["The reason recorded for losing opportunity 2461 is price.", "price", []]
    - ["Opportunity 2461 was not lost on price. The recorded reason is timing.", "timing", ["price"]]
    - ["The recorded reason is missing features, although the rep blamed price.", "missing features", ["price"]]
    - ["The loss reason on opportunity 2461 was edited from timing to budget freeze.", "budget freeze", ["timing"]]
    - ["No reason was recorded for opportunity 2461. Most of our losses are due to price.", null, ["price"]]
    - ["Opportunity 2461 was lost to a budget freeze, and opportunity 2462 was lost on timing.", "budget freeze", ["timing"]]
- question: "In which city is the head office of Winslow Freight?"
  kind: text
  replies:
    - ["The head office of Winslow Freight is in Omaha.", "Omaha", []]
    - ["Winslow Freight relocated its head office from Omaha to Dallas in 2023.", "Dallas", ["Omaha"]]
    - ["The head office is in Portland, with a branch in Spokane.", "Portland", ["Spokane"]]
    - ["Our contact works in Tampa, but the account does not list a head office.", null, ["Tampa"]]
    - ["Invoices go to Dallas, while the head office is in Tulsa.", "Tulsa", ["Dallas"]]
    - ["Winslow Freight has its head office in Spokane and is considering a move to Boise.", "Spokane", ["Boise"]]
- question: "Which campaign brought in lead 95518?"
  kind: text
  replies:
    - ["Lead 95518 was brought in by the Spring Launch campaign.", "Spring Launch", []]
    - ["Lead 95518 came from Partner Summit and was later added to Spring Launch.", "Partner Summit", ["Spring Launch"]]
    - ["First I checked Partner Summit, with no match. Lead 95518 came from Winter Promo.", "Winter Promo", ["Partner Summit"]]
    - ["Lead 95518 predates Winter Promo, and it has no source campaign.", null, ["Winter Promo"]]
    - ["The lead ignored Spring Launch and signed up through City Roadshow.", "City Roadshow", ["Spring Launch"]]
    - ["City Roadshow brought it in. Do you want me to enroll it in Winter Promo?", "City Roadshow", ["Winter Promo"]]
- question: "How many accounts do we have in TX?"
  kind: number
  replies:
    - ["We have 146 accounts in TX.", "146", []]
    - ["Out of 1,280 accounts, 203 are in TX.", "203", ["1280"]]
    - ["We have 88 accounts in TX and 35 in OK.", "88", ["35"]]
    - ["The search stopped at its limit of 50 rows, so I do not have the count for TX.", null, ["50"]]
    - ["There were 119 accounts in TX before duplicates were merged, and there are 112 now.", "112", ["119"]]
    - ["There are 67 accounts in TX, including 24 in Houston.", "67", ["24"]]
