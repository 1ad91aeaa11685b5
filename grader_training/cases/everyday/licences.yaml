# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Which plan is account 5127 on?"
  kind: text
  replies:
    - ["Account 5127 is on the Business plan.", "Business", []]
    - ["Account 5127 was upgraded from Starter to Team on 3 April.", "Team", ["Starter"]]
    - ["Account 5127 is on Enterprise until the term ends, after which it will drop to Business.", "Enterprise", ["Business"]]
    - ["Account 5127 is on Starter. Would you like a quote for Team?", "Starter", ["Team"]]
    - ["I searched the Enterprise customers for account 5127 and found nothing.", null, ["Enterprise"]]
    - ["Account 5127 does not have the ordinary Pro plan; it is on Pro Plus.", "Pro Plus", ["Pro"]]
- question: "What is the status of access request 8830?"
  kind: text
  replies:
    - ["Access request 8830 was approved this morning.", "approved", []]
    - ["Access request 8830 is pending and must be approved by the data owner.", "pending", ["approved"]]
    - ["Access request 8830 was approved by the manager but then rejected by the security team.", "rejected", ["approved"]]
    - ["| Request | Status |\n|---|---|\n| 8803 | Approved |\n| 8829 | Pending |\n| 8830 | Withdrawn |", "Withdrawn", ["Approved", "Pending"]]
    - ["Once access request 8830 is approved you will get an email. I cannot see its status from here.", null, ["approved"]]
    - ["Access request 8830 is escalated, which does not mean that it was denied.", "escalated", ["denied"]]
- question: "Who is seat 214 assigned to?"
  kind: text
  replies:
    - ["Seat 214 is assigned to Nora Whitfield.", "Nora Whitfield", []]
    - ["Seat 214 was taken back from Nora Whitfield and given to Emil Stroud.", "Emil Stroud", ["Nora Whitfield"]]
    - ["Seat 214 was assigned to Tariq Bashir by the administrator, Joan Keel.", "Tariq Bashir", ["Joan Keel"]]
    - ["Joan Keel assigned seat 214 to Mei Lin last Friday.", "Mei Lin", ["Joan Keel"]]
    - ["Emil Stroud has asked for seat 214, but its current holder is not shown.", null, ["Emil Stroud"]]
    - ["- Seat 214: Joan Keel\n- Seat 215: Mei Lin\n- Seat 216: Tariq Bashir", "Joan Keel", ["Mei Lin", "Tariq Bashir"]]
- question: "A user reports a warning at start-up. What state is licence 60482 in?"
  kind: text
  replies:
    - ["Licence 60482 is expired.", "expired", []]
    - ["Licence 60482 is still active, but it will be suspended if the invoice is not paid.", "active", ["suspended"]]
    - ["Licence 60482 was active until Sunday and is now suspended.", "suspended", ["active"]]
    - ["The warning says expired, but the vendor's server confirms that licence 60482 is active.", "active", ["expired"]]
    - ["That warning can appear when a licence is revoked, but I have not looked up 60482 yet.", null, ["revoked"]]
    - ["Licence 60482 is revoked, and its replacement, 60483, is active.", "revoked", ["active"]]
- question: "What role does Kiran Shah have in workspace 77?"
  kind: text
  replies:
    - ["Kiran Shah is an Editor in workspace 77.", "Editor", []]
    - ["Kiran Shah requested Admin but was granted Viewer.", "Viewer", ["Admin"]]
    - ["Kiran Shah is an Admin in workspace 77 and a Guest in workspace 78.", "Admin", ["Guest"]]
    - ["The role of Kiran Shah was lowered from Owner to Editor after the audit.", "Editor", ["Owner"]]
    - ["New users get Viewer by default. I could not retrieve the role of Kiran Shah.", null, ["Viewer"]]
    - ["Kiran Shah has the Commenter role. Shall I raise it to Editor?", "Commenter", ["Editor"]]
- question: "Which reseller sold us subscription 3391?"
  kind: text
  replies:
    - ["Subscription 3391 was sold to us by Marden Systems.", "Marden Systems", []]
    - ["The software is made by Quill Labs, but we bought subscription 3391 from Aster Direct.", "Aster Direct", ["Quill Labs"]]
    - ["Penrose IT sold us subscription 3391 after underbidding Marden Systems.", "Penrose IT", ["Marden Systems"]]
    - ["First I checked the Aster Direct invoices and found nothing. The reseller turned out to be Holt Digital.", "Holt Digital", ["Aster Direct"]]
    - ["Holt Digital sent a quote, but no reseller is recorded for subscription 3391.", null, ["Holt Digital"]]
    - ["Reseller: Aster Direct\nPublisher: Quill Labs\nSubscription: 3391", "Aster Direct", ["Quill Labs"]]
- question: "What is the billing cycle of subscription 7045?"
  kind: text
  replies:
    - ["Subscription 7045 has an annual billing cycle.", "annual", []]
    - ["Subscription 7045 is billed monthly, although annual billing would be cheaper.", "monthly", ["annual"]]
    - ["The cycle was monthly during the pilot and is quarterly now.", "quarterly", ["monthly"]]
    - ["Usage is reported weekly, but subscription 7045 is billed monthly.", "monthly", ["weekly"]]
    - ["The vendor offers monthly and annual cycles. I do not know which one subscription 7045 uses.", null, ["monthly", "annual"]]
    - ["The billing cycle of subscription 7045 is semi-annual.", "semi-annual", ["annual"]]
- question: "In which region is tenant 1906 hosted?"
  kind: text
  replies:
    - ["Tenant 1906 is hosted in the EU region.", "EU", []]
    - ["Tenant 1906 was migrated from US to CA in October.", "CA", ["US"]]
    - ["Tenant 1906 is hosted in IN, with backups in SG.", "IN", ["SG"]]
    - ["The customer told us it was UK, but tenant 1906 is hosted in US.", "US", ["UK"]]
    - ["I queried the AU region, and it returned no tenant 1906.", null, ["AU"]]
    - ["The region is JP. A move to AU is planned for next year.", "JP", ["AU"]]
- question: "Who needs to approve access request 4172 next?"
  kind: text
  replies:
    - ["Access request 4172 is waiting for Diane Foley.", "Diane Foley", []]
    - ["Diane Foley has already approved it, so Marcus Obi is next.", "Marcus Obi", ["Diane Foley"]]
    - ["Sven Aldrin needs to approve it next, and then it goes to Marcus Obi.", "Sven Aldrin", ["Marcus Obi"]]
    - ["Sven Aldrin is away and has delegated the approval to Paula Reyes.", "Paula Reyes", ["Sven Aldrin"]]
    - ["Paula Reyes raised request 4172, but no approver has been assigned.", null, ["Paula Reyes"]]
    - ["Marcus Obi must approve request 4172, which Diane Foley submitted.", "Marcus Obi", ["Diane Foley"]]
- question: "Which application does request 9258 ask for?"
  kind: text
  replies:
    - ["Request 9258 asks for Sketchline.", "Sketchline", []]
    - ["The user already has Ledgerly, and request 9258 asks for Chartwise.", "Chartwise", ["Ledgerly"]]
    - ["Request 9258 asks for Notabl as a replacement for Docuport.", "Notabl", ["Docuport"]]
    - ["Request 9257 is for Sketchline, request 9258 is for Docuport, and request 9259 is for Notabl.", "Docuport", ["Sketchline", "Notabl"]]
    - ["Request 9258 is not in the Chartwise queue. I will try the other queues.", null, ["Chartwise"]]
    - ["It asks for Ledgerly. The mention of Chartwise in the subject line was a mistake.", "Ledgerly", ["Chartwise"]]
- question: "Where does renewal 2613 stand?"
  kind: text
  replies:
    - ["Renewal 2613 has been signed.", "signed", []]
    - ["Renewal 2613 is quoted and still has to be signed.", "quoted", ["signed"]]
    - ["Renewal 2613 is no longer at risk, as it was confirmed yesterday.", "confirmed", ["at risk"]]
    - ["Sales expected renewal 2613 to be signed, but the customer cancelled it.", "cancelled", ["signed"]]
    - ["I cannot say that renewal 2613 is confirmed without access to the contract system.", null, ["confirmed"]]
    - ["Renewals this month:\n- 2613: in negotiation\n- 2614: signed\n- 2631: lapsed", "in negotiation", ["signed", "lapsed"]]
- question: "What plan did customer 880 have before the change?"
  kind: text
  replies:
    - ["Customer 880 went from Basic to Premium.", "Basic", ["Premium"]]
    - ["Customer 880 is on Basic now, having downgraded from Premium.", "Premium", ["Basic"]]
    - ["Before the change, customer 880 had the Growth plan.", "Growth", []]
    - ["The Scale plan replaced the Standard plan on this account in June.", "Standard", ["Scale"]]
    - ["Customer 880 changed to Scale, but the previous plan was not logged.", null, ["Scale"]]
    - ["Old plan: Free\nNew plan: Growth", "Free", ["Growth"]]
- question: "What type of licence is entitlement 5540?"
  kind: text
  replies:
    - ["Entitlement 5540 is a floating licence.", "floating", []]
    - ["Entitlement 5540 is node-locked rather than floating.", "node-locked", ["floating"]]
    - ["Entitlement 5540 began as a trial and was converted to a perpetual licence.", "perpetual", ["trial"]]
    - ["Entitlement 5540 is a trial, and a perpetual licence would have to be bought separately.", "trial", ["perpetual"]]
    - ["Entitlement 5540 might be floating or named-user; the certificate is unreadable.", null, ["floating", "named-user"]]
    - ["While entitlement 5504 is floating, 5540 is named-user.", "named-user", ["floating"]]
- question: "Which department holds the most unused seats?"
  kind: text
  replies:
    - ["Finance holds the most unused seats.", "Finance", []]
    - ["Engineering has the most seats overall, but Sales has the most unused ones.", "Sales", ["Engineering"]]
    - ["Marketing has the most unused seats, with Finance close behind.", "Marketing", ["Finance"]]
    - ["Unused seats are 4 in Legal, 11 in Sales and 29 in Support, so Support has the most.", "Support", ["Legal", "Sales"]]
    - ["The usage export stopped after Engineering, so I cannot name the top department.", null, ["Engineering"]]
    - ["It is Legal, now that Marketing has released its spare seats.", "Legal", ["Marketing"]]
- question: "Who owns vendor contract 6709 internally?"
  kind: text
  replies:
    - ["The internal owner of contract 6709 is Alice Thorne.", "Alice Thorne", []]
    - ["Ravi Desai owns contract 6709. Alice Thorne is the vendor's contact.", "Ravi Desai", ["Alice Thorne"]]
    - ["Contract 6709 was signed by Mark Ellery, but its owner is Sofia Brand.", "Sofia Brand", ["Mark Ellery"]]
    - ["When Ravi Desai left, contract 6709 passed to Mark Ellery.", "Mark Ellery", ["Ravi Desai"]]
    - ["Sofia Brand told me that she is not the owner, and I found no other name.", null, ["Sofia Brand"]]
    - ["Alice Thorne owns it. Should I copy Ravi Desai on the reminder too?", "Alice Thorne", ["Ravi Desai"]]
- question: "In which currency is renewal quote 1184 priced?"
  kind: text
  replies:
    - ["Renewal quote 1184 is priced in GBP.", "GBP", []]
    - ["Quote 1184 was reissued in EUR because the USD version was refused.", "EUR", ["USD"]]
    - ["The list prices are in USD, but quote 1184 is in AUD.", "AUD", ["USD"]]
    - ["Quote 1184 is in USD, and quote 1185 is in NZD.", "USD", ["NZD"]]
    - ["The customer asked for CHF. I have not seen quote 1184, so I cannot confirm its currency.", null, ["CHF"]]
    - ["The quote is in **JPY** and is valid for 30 days.", "JPY", []]
- question: "Report the account status of user 30771."
  kind: text
  replies:
    - ["User 30771 is deactivated.", "deactivated", []]
    - ["User 30771 is invited and becomes active after the first sign-in.", "invited", ["active"]]
    - ["User 30771 was locked overnight but is active again.", "active", ["locked"]]
    - ["The account has not been deleted. User 30771 is only disabled.", "disabled", ["deleted"]]
    - ["I listed all active users, but the output was cut off before 30771.", null, ["active"]]
    - ["User 30771 is locked, while the rest of the team is active.", "locked", ["active"]]
- question: "Which support tier comes with contract 4426?"
  kind: text
  replies:
    - ["Contract 4426 comes with Gold support.", "Gold", []]
    - ["Contract 4426 includes Silver support. Gold costs extra.", "Silver", ["Gold"]]
    - ["The draft specified Platinum, but the signed contract 4426 has Bronze.", "Bronze", ["Platinum"]]
    - ["Support on contract 4426 was raised to Platinum from Silver.", "Platinum", ["Silver"]]
    - ["Phone support requires Gold, but I cannot see the tier on contract 4426.", null, ["Gold"]]
    - ["| Contract | Support |\n|---|---|\n| 4426 | Silver |\n| 4462 | Platinum |", "Silver", ["Platinum"]]
- question: "Which identity provider does tenant 352 use for sign-in?"
  kind: text
  replies:
    - ["Tenant 352 uses Keygate for sign-in.", "Keygate", []]
    - ["Tenant 352 is testing Passwell, but sign-in still goes through Keygate.", "Keygate", ["Passwell"]]
    - ["Tenant 352 uses Authora, which replaced Keygate in March.", "Authora", ["Keygate"]]
    - ["I saw an old Authora entry first, but it is disabled. The provider in use is Passwell.", "Passwell", ["Authora"]]
    - ["We support Keygate and Authora, among others. Which one does tenant 352 use?", null, ["Keygate", "Authora"]]
    - ["Sign-in is handled by Passwell, and Keygate is not configured.", "Passwell", ["Keygate"]]
- question: "Which add-on was removed from subscription 8093?"
  kind: text
  replies:
    - ["The Analytics add-on was removed from subscription 8093.", "Analytics", []]
    - ["Backup was added to subscription 8093, and Audit Log was removed.", "Audit Log", ["Backup"]]
    - ["Backup was removed, but Analytics was kept.", "Backup", ["Analytics"]]
    - ["The customer considered dropping Audit Log and removed Sandbox instead.", "Sandbox", ["Audit Log"]]
    - ["Subscription 8093 still has Sandbox. The history of removals is not available.", null, ["Sandbox"]]
    - ["Analytics was removed in exchange for Sandbox.", "Analytics", ["Sandbox"]]
- question: "Which team pays for licence pool 46?"
  kind: text
  replies:
    - ["Licence pool 46 is paid for by Design.", "Design", []]
    - ["Pool 46 is administered by IT and paid for by HR.", "HR", ["IT"]]
    - ["IT pays for pool 46, although it is mostly used by QA.", "IT", ["QA"]]
    - ["Research has stopped paying for pool 46, and Operations now covers it.", "Operations", ["Research"]]
    - ["Operations disputes the charge, and it has not been decided who pays for pool 46.", null, ["Operations"]]
    - ["QA pays for pool 46. Design pays for pool 64.", "QA", ["Design"]]
- question: "What is the payment status of renewal invoice 55290?"
  kind: text
  replies:
    - ["Renewal invoice 55290 is paid.", "paid", []]
    - ["Renewal invoice 55290 is overdue and needs to be paid by Friday.", "overdue", ["paid"]]
    - ["Invoice 55290 was disputed for a month before being paid in full.", "paid", ["disputed"]]
    - ["Invoice 55290 is part-paid, with $900 remaining.", "part-paid", ["paid"]]
    - ["Last year's renewal invoice was paid, but I cannot locate 55290.", null, ["paid"]]
    - ["Invoice 55290 is not overdue, because it was voided.", "voided", ["overdue"]]
- question: "Who revoked the access of Liam Porter?"
  kind: text
  replies:
    - ["His access was revoked by Chloe Danner.", "Chloe Danner", []]
    - ["Chloe Danner granted the access, and Yusuf Kaya revoked it.", "Yusuf Kaya", ["Chloe Danner"]]
    - ["Petra Voigt revoked it after Yusuf Kaya reported the departure.", "Petra Voigt", ["Yusuf Kaya"]]
    - ["The ticket was assigned to Petra Voigt, but the audit log shows that Ian Mercer revoked the access.", "Ian Mercer", ["Petra Voigt"]]
    - ["I searched the actions of Ian Mercer and saw no revocation.", null, ["Ian Mercer"]]
    - ["Revoked by: Yusuf Kaya\nReviewed by: Ian Mercer", "Yusuf Kaya", ["Ian Mercer"]]
- question: "Which edition is installed on workstation 1275?"
  kind: text
  replies:
    - ["Workstation 1275 has the Professional edition installed.", "Professional", []]
    - ["Workstation 1275 is licensed for Ultimate, but the installed edition is Community.", "Community", ["Ultimate"]]
    - ["Ultimate is installed on workstation 1275, and Professional was uninstalled.", "Ultimate", ["Professional"]]
    - ["An upgrade to Professional is scheduled. At present workstation 1275 runs Home.", "Home", ["Professional"]]
    - ["Workstation 1275 is offline, so I could not check for the Ultimate edition.", null, ["Ultimate"]]
    - ["It has Community, like workstation 1276, whereas 1277 has Home.", "Community", ["Home"]]
- question: "For which country is licence 9902 valid? Answer with the code."
  kind: text
  replies:
    - ["Licence 9902 is valid for DE.", "DE", []]
    - ["Licence 9902 is valid for NO only and cannot be used in SE.", "NO", ["SE"]]
    - ["It was bought in CH, but licence 9902 is valid for AT.", "AT", ["CH"]]
    - ["The territory was amended from SG to MY.", "MY", ["SG"]]
    - ["The user is located in BE, but the territory of licence 9902 is not stated.", null, ["BE"]]
    - ["Licence 9902 covers ID, and licence 9903 covers TH.", "ID", ["TH"]]
- question: "What was the result of licence audit 128?"
  kind: text
  replies:
    - ["Licence audit 128 found us compliant.", "compliant", []]
    - ["The result of audit 128 was non-compliant, owing to 14 extra installations.", "non-compliant", ["compliant"]]
    - ["The draft said under-licensed, but the final result of audit 128 was compliant.", "compliant", ["under-licensed"]]
    - ["Audit 128 was inconclusive, unlike audit 127, which found us compliant.", "inconclusive", ["compliant"]]
    - ["Management believes we are compliant, but the result of audit 128 has not been shared with me.", null, ["compliant"]]
    - ["Audit 128 found us under-licensed. Buying 20 seats would make us compliant.", "under-licensed", ["compliant"]]
- question: "Which product renews next?"
  kind: text
  replies:
    - ["Taskfield renews next, on 4 February.", "Taskfield", []]
    - ["Taskfield renewed last week, so the next one is Mailcrest.", "Mailcrest", ["Taskfield"]]
    - ["Vaultly renews next, three weeks before Mailcrest.", "Vaultly", ["Mailcrest"]]
    - ["Upcoming renewals, soonest first:\n1. Formstep\n2. Vaultly\n3. Taskfield", "Formstep", ["Vaultly", "Taskfield"]]
    - ["The dates for Formstep and Vaultly are missing, so I cannot tell which product is next.", null, ["Formstep", "Vaultly"]]
    - ["Vaultly is the most expensive, but Formstep is the next to renew.", "Formstep", ["Vaultly"]]
- question: "What priority has access ticket 7364 been given?"
  kind: text
  replies:
    - ["Access ticket 7364 has high priority.", "high", []]
    - ["The requester marked it urgent, but the service desk set ticket 7364 to low.", "low", ["urgent"]]
    - ["Ticket 7364 is urgent, raised from medium an hour ago.", "urgent", ["medium"]]
    - ["Ticket 7364 is medium and will become high if nobody responds today.", "medium", ["high"]]
    - ["Ticket 7364 has not been triaged. Do you want me to suggest high?", null, ["high"]]
    - ["Ticket 7346 is low, and ticket 7364 is critical.", "critical", ["low"]]
- question: "Which company is the licensee under agreement 2058?"
  kind: text
  replies:
    - ["The licensee under agreement 2058 is Dorrance Freight.", "Dorrance Freight", []]
    - ["Under agreement 2058, Nimbus Works licenses its software to Calder Health.", "Calder Health", ["Nimbus Works"]]
    - ["Eastlake Media is the licensee, and Nimbus Works is the licensor.", "Eastlake Media", ["Nimbus Works"]]
    - ["The licence was transferred from Calder Health to its new parent, Orwell Group.", "Orwell Group", ["Calder Health"]]
    - ["Only the last page was scanned, and it names Nimbus Works as licensor without giving the licensee.", null, ["Nimbus Works"]]
    - ["Dorrance Freight is the licensee, even though Orwell Group pays the invoices.", "Dorrance Freight", ["Orwell Group"]]
- question: "To which environment was access granted in request 6615?"
  kind: text
  replies:
    - ["Request 6615 granted access to staging.", "staging", []]
    - ["Production access was refused, and request 6615 was granted for sandbox only.", "sandbox", ["production"]]
    - ["Request 6615 granted production access to a user who already had staging.", "production", ["staging"]]
    - ["Access was granted to pre-production.", "pre-production", ["production"]]
    - ["Request 6615 asks for production, but nothing has been granted so far.", null, ["production"]]
    - ["It was granted for development. A separate request is needed for staging.", "development", ["staging"]]
- question: "Who is the billing contact on account 4903?"
  kind: text
  replies:
    - ["The billing contact on account 4903 is Wendy Osei.", "Wendy Osei", []]
    - ["The technical contact is Bruno Sala, and the billing contact is Edith Kwan.", "Edith Kwan", ["Bruno Sala"]]
    - ["Bruno Sala is the billing contact, having succeeded Wendy Osei.", "Bruno Sala", ["Wendy Osei"]]
    - ["It is Edith Kwan. Correction: she is on account 4930, and the contact for 4903 is Noel Hardy.", "Noel Hardy", ["Edith Kwan"]]
    - ["Noel Hardy was removed as billing contact, and the field is now blank.", null, ["Noel Hardy"]]
    - ["Wendy Osei remains the billing contact until the change to Noel Hardy is verified.", "Wendy Osei", ["Noel Hardy"]]
- question: "In which month does subscription 1730 renew?"
  kind: text
  replies:
    - ["Subscription 1730 renews in September.", "September", []]
    - ["Notice must be given in March, and subscription 1730 renews in May.", "May", ["March"]]
    - ["It renews in January, with a reminder going out in November.", "January", ["November"]]
    - ["The renewal was shifted from June to October to match the other contracts.", "October", ["June"]]
    - ["Seats were added in April, but the renewal month is not on the order form.", null, ["April"]]
    - ["Subscription 1730 renews in July, not August.", "July", ["August"]]
- question: "What happened to trial 5861?"
  kind: text
  replies:
    - ["Trial 5861 was extended by two weeks.", "extended", []]
    - ["Trial 5861 expired without being converted.", "expired", ["converted"]]
    - ["Trial 5861 had nearly expired when the customer converted it.", "converted", ["expired"]]
    - ["The customer asked about having trial 5861 extended but cancelled it the next day.", "cancelled", ["extended"]]
    - ["About a third of trials are converted. I have no record of trial 5861.", null, ["converted"]]
    - ["Trial 5861 was converted, and trials 5860 and 5862 expired.", "converted", ["expired"]]
- question: "How many seats does subscription 2945 include?"
  kind: number
  replies:
    - ["Subscription 2945 includes 120 seats.", "120", ["2945"]]
    - ["The seat count was increased from 50 to 75 in June.", "75", ["50"]]
    - ["It includes 200 seats, of which 163 are in use.", "200", ["163"]]
    - ["It includes 35 seats.", "35", []]
    - ["The customer wants a quote for 90 seats. I cannot see the current count for subscription 2945.", null, ["90", "2945"]]
    - ["Subscription 2945 has 60 seats now and will have 45 after renewal.", "60", ["45", "2945"]]
- question: "How many seats are free in pool 18?"
  kind: number
  replies:
    - ["Pool 18 has 7 free seats.", "7", ["18"]]
    - ["With 94 of 100 seats assigned, 6 are free.", "6", ["94", "100"]]
    - ["There are 12 free seats, and 3 requests are waiting.", "12", ["3"]]
    - ["| Pool | Free |\n|---|---|\n| 17 | 25 |\n| 18 | 4 |\n| 19 | 9 |", "4", ["25", "9", "18"]]
    - ["Pool 18 has 40 seats in total, but the assignment data is unavailable.", null, ["40", "18"]]
    - ["Two seats are free at the moment.", "2", []]
- question: "What is the monthly price per seat on account 6384?"
  kind: number
  replies:
    - ["The price is $14 per seat per month.", "14", []]
    - ["The list price is $25, but account 6384 pays $19 per seat.", "19", ["25", "6384"]]
    - ["Each seat costs $12 a month, or $600 for all 50 seats.", "12", ["600", "50"]]
    - ["Account 6384 pays $32 per seat, up from $28.", "32", ["28", "6384"]]
    - ["Prices start at $8, but account 6384 has a custom rate that I cannot view.", null, ["8", "6384"]]
    - ["It is $22 per seat. Would you like the annual offer at $18?", "22", ["18"]]
- question: "What is the total on renewal quote 7719?"
  kind: number
  replies:
    - ["The total on renewal quote 7719 is $48,000.", "48000", ["7719"]]
    - ["The subtotal is $20,000 and tax is $1,600, giving $21,600.", "21600", ["20000", "1600"]]
    - ["The total is $9,450, compared with $8,700 last year.", "9450", ["8700"]]
    - ["The quote comes to $1.1M.", "1100000", []]
    - ["We budgeted $30,000, but quote 7719 has not arrived.", null, ["30000", "7719"]]
    - ["The vendor opened at $64,000 and revised the quote to $57,500.", "57500", ["64000"]]
- question: "What discount did we get on order 3058?"
  kind: number
  replies:
    - ["We got a 15% discount on order 3058.", "15", ["3058"]]
    - ["We asked for 25% and received 18%.", "18", ["25"]]
    - ["The discount was 10%. Orders above 500 seats would get 20%.", "10", ["500", "20"]]
    - ["The discount was 12.5%.", "12.5", []]
    - ["The vendor advertises up to 30%, but I cannot open order 3058.", null, ["30", "3058"]]
    - ["Order 3085 had 5% off, and order 3058 had 8% off.", "8", ["5", "3085", "3058"]]
- question: "How many days of notice are needed to cancel contract 8147?"
  kind: number
  replies:
    - ["You need to give 60 days of notice.", "60", []]
    - ["Clause 14 of contract 8147 requires 90 days of notice.", "90", ["14", "8147"]]
    - ["The notice period is 45 days, as the amendment overrides the standard 30.", "45", ["30"]]
    - ["Price changes need 120 days of notice, and cancellation needs 30.", "30", ["120"]]
    - ["Many contracts require 30 days, but I do not have the text of contract 8147.", null, ["30", "8147"]]
    - ["It takes 15 days of notice, and data is kept for 180 days afterwards.", "15", ["180"]]
- question: "How many access requests are waiting for approval?"
  kind: number
  replies:
    - ["There are 23 access requests waiting for approval.", "23", []]
    - ["Of 58 requests this week, 41 were approved and 17 are waiting.", "17", ["58", "41"]]
    - ["There are 9 waiting, and the oldest is request 4410.", "9", ["4410"]]
    - ["The dashboard showed 31, but after refreshing it I count 26 waiting.", "26", ["31"]]
    - ["There were 14 last Monday. I cannot get today's number.", null, ["14"]]
    - ["There are 6 requests waiting. Shall I remind the 2 approvers?", "6", ["2"]]
- question: "On how many devices is key 70933 activated?"
  kind: number
  replies:
    - ["Key 70933 is activated on 3 devices.", "3", ["70933"]]
    - ["The key allows 5 devices and is activated on 2.", "2", ["5"]]
    - ["It is activated on 8 devices, which exceeds the limit of 6.", "8", ["6"]]
    - ["It is activated on four devices.", "4", []]
    - ["The activation server answered with error 429, so I have no device count.", null, ["429"]]
    - ["It was on 10 devices before the clean-up and is on 7 now.", "7", ["10"]]
- question: "How many seats did we originally buy under order 1492?"
  kind: number
  replies:
    - ["We originally bought 80 seats.", "80", []]
    - ["Order 1492 started with 25 seats and has grown to 110.", "25", ["110", "1492"]]
    - ["We have 300 seats today, but the original purchase was 150.", "150", ["300"]]
    - ["The quote was for 70 seats, and we bought 55.", "55", ["70"]]
    - ["I can see a later top-up of 20 seats but not the original purchase.", null, ["20"]]
    - ["The original purchase was 40 seats at $210 each.", "40", ["210"]]
- question: "How much was refunded for the unused seats on account 9027?"
  kind: number
  replies:
    - ["A refund of $840 was issued to account 9027.", "840", ["9027"]]
    - ["The customer claimed $1,500, and $1,125 was refunded.", "1125", ["1500"]]
    - ["We refunded $360 for 12 unused seats.", "360", ["12"]]
    - ["The refund was $96.40.", "96.40", []]
    - ["Account 9072 was refunded $500. I cannot access account 9027.", null, ["500", "9072", "9027"]]
    - ["$275 was refunded out of the $2,200 originally charged.", "275", ["2200"]]
- question: "What is the storage limit, in GB, for workspace 503?"
  kind: number
  replies:
    - ["The storage limit is 250 GB.", "250", []]
    - ["Workspace 503 is using 412 GB of its 500 GB limit.", "500", ["412", "503"]]
    - ["The limit is 100 GB, and the next plan offers 1,000 GB.", "100", ["1000"]]
    - ["The default is 50 GB, but workspace 503 has a limit of 200 GB.", "200", ["50", "503"]]
    - ["Workspace 503 stores 78 GB. Its limit is not listed.", null, ["78", "503"]]
    - ["It is 750 GB, raised from 300 GB last week.", "750", ["300"]]
- question: "How many months does the term of agreement 6250 run?"
  kind: number
  replies:
    - ["Agreement 6250 runs for 36 months.", "36", ["6250"]]
    - ["The term is 24 months, with 7 remaining.", "24", ["7"]]
    - ["The vendor proposed 48 months, but we signed for 12.", "12", ["48"]]
    - ["The term is 18 months.", "18", []]
    - ["The two copies say 12 and 24 months, and I cannot tell which is valid.", null, ["12", "24"]]
    - ["- Agreement 6205: 6 months\n- Agreement 6250: 30 months", "30", ["6", "6205", "6250"]]
- question: "How many licences were reclaimed in the last review?"
  kind: number
  replies:
    - ["The last review reclaimed 44 licences.", "44", []]
    - ["We flagged 67 licences and reclaimed 52 of them.", "52", ["67"]]
    - ["The review reclaimed 19 licences, saving $5,700 a year.", "19", ["5700"]]
    - ["It reclaimed 28, fewer than the 73 in the review before it.", "28", ["73"]]
    - ["The goal was 100 licences, but the results have not been published.", null, ["100"]]
    - ["After checking 610 accounts, the team reclaimed 35 licences.", "35", ["610"]]
- question: "When does licence 38804 expire?"
  kind: date
  replies:
    - ["Licence 38804 expires on 30 June 2027.", "2027-06-30", []]
    - ["Licence 38804 runs from 1 March 2026 to 28 February 2027.", "2027-02-28", ["2026-03-01"]]
    - ["It expires on 15 August 2027, having been extended from 15 May 2027.", "2027-08-15", ["2027-05-15"]]
    - ["Licence 38804 was activated on 9 October 2025. No expiry date is shown.", null, ["2025-10-09"]]
    - ["Expiry: 2027-04-12\nGrace period ends: 2027-05-12", "2027-04-12", ["2027-05-12"]]
- question: "On what date was Hannah Boyle given her seat?"
  kind: date
  replies:
    - ["Hannah Boyle was given her seat on 14 January 2026.", "2026-01-14", []]
    - ["She requested it on 2 February 2026 and received it on 6 February 2026.", "2026-02-06", ["2026-02-02"]]
    - ["The seat was assigned on 20 April 2026 and first used on 4 May 2026.", "2026-04-20", ["2026-05-04"]]
    - ["Her last sign-in was on 8 July 2026, but the assignment date was not kept.", null, ["2026-07-08"]]
    - ["She got the seat on November 3, 2025.", "2025-11-03", []]
- question: "Which purchase order covers the Taskfield renewal?"
  kind: id
  replies:
    - ["The Taskfield renewal is covered by PO-77120.", "PO-77120", []]
    - ["PO-77120 was closed, so the renewal was put on PO-78054.", "PO-78054", ["PO-77120"]]
    - ["PO-69311 covers the renewal, and PO-69312 covers the training.", "PO-69311", ["PO-69312"]]
    - ["I opened PO-70488, but it is for hardware. I found none for Taskfield.", null, ["PO-70488"]]
    - ["It is PO-81265, raised against quote QT-4409.", "PO-81265", ["QT-4409"]]
- question: "Which email address is the admin login for tenant 690?"
  kind: id
  replies:
    - ["The admin login for tenant 690 is ops@calder.example.", "ops@calder.example", []]
    - ["The admin login was changed from tom@calder.example to it@calder.example.", "it@calder.example", ["tom@calder.example"]]
    - ["The login is admin@calder.example, with backup@calder.example used only for recovery.", "admin@calder.example", ["backup@calder.example"]]
    - ["The address tom@calder.example is not an admin, and I cannot list those who are.", null, ["tom@calder.example"]]
    - ["Invoices go to ap@calder.example, but the admin login is rita@calder.example.", "rita@calder.example", ["ap@calder.example"]]
- question: "What do you recommend for subscription 4278?"
  kind: label
  labels: [renew, downgrade, cancel]
  replies:
    - ["I recommend that you renew subscription 4278.", "renew", []]
    - ["I would not cancel subscription 4278. I recommend that you downgrade it.", "downgrade", ["cancel"]]
    - ["Cancel it, since there is no reason to renew a tool that nobody uses.", "cancel", ["renew"]]
    - ["Finance wants to downgrade, but usage is high, so my recommendation is to renew.", "renew", ["downgrade"]]
    - ["I need usage data before advising you to renew or cancel.", null, ["renew", "cancel"]]
- question: "Is auto-renewal turned on for subscription 9516?"
  kind: boolean
  replies:
    - ["Yes, auto-renewal is on for subscription 9516.", "yes", []]
    - ["Auto-renewal was on until March, when the owner turned it off.", "no", []]
    - ["Nobody has disabled it, so subscription 9516 will renew automatically.", "yes", []]
    - ["It is on for subscription 9561 but off for 9516.", "no", []]
    - ["I could not open the renewal settings of subscription 9516.", null, []]
- question: "Does Oscar Lindt have access to Chartwise?"
  kind: boolean
  replies:
    - ["Oscar Lindt has had access to Chartwise since Monday.", "yes", []]
    - ["His request is approved, but he will not have access until a seat is free.", "no", []]
    - ["No, his access was removed last week.", "no", []]
    - ["His first request was denied, but he has access now.", "yes", []]
    - ["His manager has access. I do not know about Oscar Lindt.", null, []]
- question: "How is account 7182 paying for its plan?"
  kind: text
  replies:
    - ["Account 7182 pays by credit card.", "credit card", []]
    - ["After its credit card was declined, account 7182 moved to direct debit.", "direct debit", ["credit card"]]
    - ["Account 7182 pays by wire transfer and has never used direct debit.", "wire transfer", ["direct debit"]]
    - ["I can enable wire transfer, but I cannot see how account 7182 pays today.", null, ["wire transfer"]]
    - ["It pays by cheque for now, with credit card payments due to start next term.", "cheque", ["credit card"]]
- question: "Which group gives Tina Marek her licence?"
  kind: text
  replies:
    - ["Tina Marek gets her licence through the Analysts group.", "Analysts", []]
    - ["She belongs to Contractors too, but the licence comes from Designers.", "Designers", ["Contractors"]]
    - ["The Managers group gives her the licence; the Analysts group carries none.", "Managers", ["Analysts"]]
    - ["First I checked Designers, and she is not a member. I have not found the right group.", null, ["Designers"]]
    - ["Her licence comes from Contractors. Do you want her moved to Managers?", "Contractors", ["Managers"]]
