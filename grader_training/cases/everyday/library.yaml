# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of loan 30417?"
  kind: text
  replies:
    - ["Loan 30417 was overdue for a week but was returned this morning.", "returned", ["overdue"]]
    - ["Loan 30417 is overdue and will be marked lost after 30 more days.", "overdue", ["lost"]]
    - ["Loan 30417 has been renewed.", "renewed", []]
    - ["The patron says the book was returned, but loan 30417 is still checked out.", "checked out", ["returned"]]
    - ["I looked through the overdue list and did not see loan 30417.", null, ["overdue"]]
    - ["Loan 30417 is recorded as lost. Loan 30471, on the same card, was returned.", "lost", ["returned"]]
- question: "At which branch can I pick up hold 8825?"
  kind: text
  replies:
    - ["You can pick up hold 8825 at the Eastgate branch.", "Eastgate", []]
    - ["Hold 8825 is being sent from Millbrook to Riverside for you to collect.", "Riverside", ["Millbrook"]]
    - ["Hold 8825 is waiting at Millbrook. Would you like it moved to Central?", "Millbrook", ["Central"]]
    - ["Because Eastgate is closed for repairs, hold 8825 can be collected at Hillcrest.", "Hillcrest", ["Eastgate"]]
    - ["Hold 8825 is not at Central, and no pickup branch is listed.", null, ["Central"]]
    - ["The pickup branch is Central, although you first chose Riverside.", "Central", ["Riverside"]]
- question: "Who currently has copy 55102?"
  kind: text
  replies:
    - ["Copy 55102 is on loan to Miriam Holt.", "Miriam Holt", []]
    - ["Miriam Holt returned copy 55102, and Jonas Eke borrowed it the next day.", "Jonas Eke", ["Miriam Holt"]]
    - ["Priya Nair has copy 55102, and Colin West is next in line.", "Priya Nair", ["Colin West"]]
    - ["Librarian Ada Finn issued copy 55102 to Colin West yesterday.", "Colin West", ["Ada Finn"]]
    - ["Jonas Eke has requested copy 55102, but I cannot see who has it.", null, ["Jonas Eke"]]
    - ["| Copy | Borrower |\n|---|---|\n| 55102 | Ada Finn |\n| 55103 | Priya Nair |", "Ada Finn", ["Priya Nair"]]
- question: "I placed hold 6190 last week. What is its status?"
  kind: text
  replies:
    - ["Hold 6190 is in transit and should be ready for pickup on Thursday.", "in transit", ["ready for pickup"]]
    - ["Hold 6190 was ready for pickup until Saturday, and it has now expired.", "expired", ["ready for pickup"]]
    - ["Hello! Hold 6190 is ready for pickup.", "ready for pickup", []]
    - ["Hold 6190 has not been cancelled. It is frozen at your request.", "frozen", ["cancelled"]]
    - ["You receive an email when a hold is ready for pickup. I cannot look up hold 6190 myself.", null, ["ready for pickup"]]
    - ["Your holds:\n- 6188: in transit\n- 6190: cancelled\n- 6194: queued", "cancelled", ["in transit", "queued"]]
- question: "Who wrote The Salt Orchard?"
  kind: text
  replies:
    - ["The Salt Orchard was written by Edith Marlow.", "Edith Marlow", []]
    - ["Karin Dahl wrote The Salt Orchard, and Philip Rowe translated it.", "Karin Dahl", ["Philip Rowe"]]
    - ["The foreword is by Edith Marlow, but the book itself is by Samuel Ike.", "Samuel Ike", ["Edith Marlow"]]
    - ["My first hit was The Salt Road by Karin Dahl. The Salt Orchard is by Philip Rowe.", "Philip Rowe", ["Karin Dahl"]]
    - ["The record lists Lucy Tam as the illustrator and names no author.", null, ["Lucy Tam"]]
    - ["Lucy Tam wrote it, although it is often wrongly attributed to Samuel Ike.", "Lucy Tam", ["Samuel Ike"]]
- question: "Which branch owns item 71148?"
  kind: text
  replies:
    - ["Item 71148 belongs to the Northfield branch.", "Northfield", []]
    - ["Item 71148 was returned at Westbury but is owned by Old Town.", "Old Town", ["Westbury"]]
    - ["Westbury owns item 71148 and has lent it to Northfield for a display.", "Westbury", ["Northfield"]]
    - ["Ownership of item 71148 passed from Old Town to Lakeside in the spring.", "Lakeside", ["Old Town"]]
    - ["Item 71148 was last scanned at Lakeside, but its owning branch is blank.", null, ["Lakeside"]]
    - ["Item: 71148\nOwning branch: Parkview\nCurrent location: Westbury", "Parkview", ["Westbury"]]
- question: "In what format is the title on hold 2274?"
  kind: text
  replies:
    - ["The title on hold 2274 is an audiobook.", "audiobook", []]
    - ["Hold 2274 is for the paperback, as the hardcover is no longer stocked.", "paperback", ["hardcover"]]
    - ["You changed hold 2274 from the ebook to the large print edition.", "large print", ["ebook"]]
    - ["Hold 2274 is for the hardcover. The ebook has a shorter queue if you would like to switch.", "hardcover", ["ebook"]]
    - ["The title exists as a DVD and an ebook, but hold 2274 does not show which was chosen.", null, ["DVD", "ebook"]]
    - ["Hold 2247 is for a paperback, and hold 2274 is for a DVD.", "DVD", ["paperback"]]
- question: "Check the standing of library card 90316."
  kind: text
  replies:
    - ["Library card 90316 is active.", "active", []]
    - ["Card 90316 is blocked and will become active when the fees are paid.", "blocked", ["active"]]
    - ["Card 90316 is not blocked; it has simply expired.", "expired", ["blocked"]]
    - ["The card was suspended in May, but it has been active since June.", "active", ["suspended"]]
    - ["Are you asking because card 90316 appeared as blocked at the kiosk?", null, ["blocked"]]
    - ["Card 90316 is inactive because it has not been used for three years.", "inactive", ["active"]]
- question: "What is the language code on catalogue record 4409?"
  kind: text
  replies:
    - ["The language code on record 4409 is IT.", "IT", []]
    - ["Record 4409 is coded EN and is a translation from NO.", "EN", ["NO"]]
    - ["The code on record 4409 was corrected from DA to IS.", "IS", ["DA"]]
    - ["Record 4408 has the code FR, while record 4409 has HE.", "HE", ["FR"]]
    - ["Record 4409 has no language code. Should I enter EN?", null, ["EN"]]
    - ["It is PT, not ES as printed on the spine label.", "PT", ["ES"]]
- question: "Which branch had the most loans last month?"
  kind: text
  replies:
    - ["Ashgrove had the most loans last month.", "Ashgrove", []]
    - ["Kingsway had the most loans, just ahead of Ashgrove.", "Kingsway", ["Ashgrove"]]
    - ["Central had the most visitors, but Fairholme had the most loans.", "Fairholme", ["Central"]]
    - ["Loans last month, highest first:\n1. Central, 9,420\n2. Kingsway, 7,115\n3. Fairholme, 5,008", "Central", ["Kingsway", "Fairholme"]]
    - ["I only have figures for Kingsway, so I cannot compare the branches.", null, ["Kingsway"]]
    - ["Ashgrove fell to second place behind Dockside last month.", "Dockside", ["Ashgrove"]]
- question: "What happened to fee 1563?"
  kind: text
  replies:
    - ["Fee 1563 was waived on Monday.", "waived", []]
    - ["Fee 1563 was paid in March and then refunded when the book was found.", "refunded", ["paid"]]
    - ["Fee 1563 was paid in full, so it did not need to be waived.", "paid", ["waived"]]
    - ["The patron asked for fee 1563 to be waived, but it remains unpaid.", "unpaid", ["waived", "paid"]]
    - ["Fee 1536 was refunded. I found no entry for fee 1563.", null, ["refunded"]]
    - ["Fee 1563 was written off without ever being paid.", "written off", ["paid"]]
- question: "Which title is on loan 48820?"
  kind: text
  replies:
    - ["Loan 48820 is for Winter Harbour.", "Winter Harbour", []]
    - ["Loan 48820 is for The Glass Field, the sequel to Winter Harbour.", "The Glass Field", ["Winter Harbour"]]
    - ["The patron reserved Paper Birds, but loan 48820 is for Quiet Engines.", "Quiet Engines", ["Paper Birds"]]
    - ["- Loan 48819: Quiet Engines\n- Loan 48820: Paper Birds", "Paper Birds", ["Quiet Engines"]]
    - ["I checked every copy of The Glass Field, and none is linked to loan 48820.", null, ["The Glass Field"]]
    - ["It is Nine Bridges. Would you like me to reserve Paper Birds too?", "Nine Bridges", ["Paper Birds"]]
- question: "Who manages the Elm Street branch?"
  kind: text
  replies:
    - ["The Elm Street branch is managed by Fatima Noor.", "Fatima Noor", []]
    - ["Gordon Pike manages Elm Street, with Fatima Noor as his deputy.", "Gordon Pike", ["Fatima Noor"]]
    - ["Since Gordon Pike retired, Yvonne Bell has managed the Elm Street branch.", "Yvonne Bell", ["Gordon Pike"]]
    - ["Theo Marsh manages it until March, when Yvonne Bell will take over.", "Theo Marsh", ["Yvonne Bell"]]
    - ["Theo Marsh no longer manages Elm Street, and the directory names no successor.", null, ["Theo Marsh"]]
    - ["Yvonne Bell manages Elm Park. Elm Street is managed by Raj Patel.", "Raj Patel", ["Yvonne Bell"]]
- question: "In which section is item 20553 shelved?"
  kind: text
  replies:
    - ["Item 20553 is shelved in Local History.", "Local History", []]
    - ["Item 20553 has been moved out of Reference and into Biography.", "Biography", ["Reference"]]
    - ["Item 20553 is in Travel, next to the Cookery section.", "Travel", ["Cookery"]]
    - ["Item 20553 is shelved in Science Fiction.", "Science Fiction", ["Science"]]
    - ["Staff searched Biography and Travel for item 20553 without success.", null, ["Biography", "Travel"]]
    - ["You might expect it in Poetry, but item 20553 is shelved in Reference.", "Reference", ["Poetry"]]
- question: "Which library is supplying interlibrary request 774?"
  kind: text
  replies:
    - ["Request 774 is being supplied by Denholm College.", "Denholm College", []]
    - ["Denholm College declined request 774, and Carver Institute is supplying it.", "Carver Institute", ["Denholm College"]]
    - ["Tilbrook University is supplying request 774 to Weston Public Library.", "Tilbrook University", ["Weston Public Library"]]
    - ["The book was requested by Carver Institute from Weston Public Library, which has agreed to send it.", "Weston Public Library", ["Carver Institute"]]
    - ["We may try Tilbrook University next, as no library has accepted request 774.", null, ["Tilbrook University"]]
    - ["Carver Institute is supplying it. Denholm College is only the fallback.", "Carver Institute", ["Denholm College"]]
- question: "What membership type does patron 11872 have?"
  kind: text
  replies:
    - ["Patron 11872 has a student membership.", "student", []]
    - ["Patron 11872 was moved from junior to adult membership in August.", "adult", ["junior"]]
    - ["Patron 11872 has an adult membership and becomes eligible for senior next year.", "adult", ["senior"]]
    - ["Patron 11872 holds a non-resident membership.", "non-resident", ["resident"]]
    - ["A student membership needs proof of enrolment. I cannot see which type patron 11872 has.", null, ["student"]]
    - ["Her son has a junior card, and patron 11872 herself has a staff membership.", "staff", ["junior"]]
- question: "On which day is the Harbour branch closed?"
  kind: text
  replies:
    - ["The Harbour branch is closed on Monday.", "Monday", []]
    - ["The Harbour branch is open on Sunday and closed on Wednesday.", "Wednesday", ["Sunday"]]
    - ["It is closed on Sunday and opens late on Thursday.", "Sunday", ["Thursday"]]
    - ["It used to close on Monday, but its closed day is now Tuesday.", "Tuesday", ["Monday"]]
    - ["The Hill branch is closed on Friday. I have no hours for Harbour.", null, ["Friday"]]
    - ["Harbour is closed every Friday, whereas Central is closed every Sunday.", "Friday", ["Sunday"]]
- question: "Where was loan 66031 originally checked out?"
  kind: text
  replies:
    - ["Loan 66031 was checked out at Southbank and returned at Greenhill.", "Southbank", ["Greenhill"]]
    - ["Loan 66031 was renewed at Southbank after being checked out at Abbey Road.", "Abbey Road", ["Southbank"]]
    - ["It was checked out at Greenhill on 8 May.", "Greenhill", []]
    - ["The book is now at Abbey Road, but the loan began at Moorside.", "Moorside", ["Abbey Road"]]
    - ["The log shows only that loan 66031 was returned at Moorside.", null, ["Moorside"]]
    - ["Loan 66031 was checked out at the **Southbank** self-service kiosk.", "Southbank", []]
- question: "What condition is copy 39075 recorded in?"
  kind: text
  replies:
    - ["Copy 39075 is recorded as damaged.", "damaged", []]
    - ["Copy 39075 went out as new and is now recorded as worn.", "worn", ["new"]]
    - ["Copy 39075 is recorded as good. The damaged one is copy 39057.", "good", ["damaged"]]
    - ["A reader reported it as damaged, but after inspection it was recorded as fair.", "fair", ["damaged"]]
    - ["Someone needs to check whether copy 39075 is damaged, as no condition is recorded.", null, ["damaged"]]
    - ["The recorded condition is poor, downgraded from fair.", "poor", ["fair"]]
- question: "How is patron 5240 notified about holds?"
  kind: text
  replies:
    - ["Patron 5240 is notified about holds by email.", "email", []]
    - ["Patron 5240 turned off email and is notified by SMS.", "SMS", ["email"]]
    - ["Hold notices go by phone, and overdue notices go by post.", "phone", ["post"]]
    - ["Patron 5240 is notified by post. I can switch this to SMS if you wish.", "post", ["SMS"]]
    - ["Many patrons choose email, but I cannot read the preferences of patron 5240.", null, ["email"]]
    - ["| Patron | Hold notices |\n|---|---|\n| 5204 | Phone |\n| 5240 | Email |", "Email", ["Phone"]]
- question: "Who is first in the queue for record 8013?"
  kind: text
  replies:
    - ["Hana Kovac is first in the queue for record 8013.", "Hana Kovac", []]
    - ["Leo Barnes is first, and Hana Kovac is second.", "Leo Barnes", ["Hana Kovac"]]
    - ["Leo Barnes cancelled his hold, which puts Denise Obi first.", "Denise Obi", ["Leo Barnes"]]
    - ["Denise Obi is waiting behind Arthur Quinn, who heads the queue.", "Arthur Quinn", ["Denise Obi"]]
    - ["Arthur Quinn asked the same question, but the queue order is hidden from me.", null, ["Arthur Quinn"]]
    - ["Hana Kovac is first and will get the book when Leo Barnes returns it.", "Hana Kovac", ["Leo Barnes"]]
- question: "Name the publisher of the edition on record 6627."
  kind: text
  replies:
    - ["The edition on record 6627 was published by Wren Press.", "Wren Press", []]
    - ["Wren Press published the first edition, but the one on record 6627 is from Halden Books.", "Halden Books", ["Wren Press"]]
    - ["The publisher is Corbel House, and we bought the copies from Mason Supply.", "Corbel House", ["Mason Supply"]]
    - ["Record 6627\nPrinter: Dunn and Sons\nPublisher: Tern Editions", "Tern Editions", ["Dunn and Sons"]]
    - ["I searched the Halden Books list for this edition and found nothing.", null, ["Halden Books"]]
    - ["Halden Books is the publisher, under licence from Corbel House.", "Halden Books", ["Corbel House"]]
- question: "What is the status of purchase suggestion 392?"
  kind: text
  replies:
    - ["Purchase suggestion 392 is under review.", "under review", []]
    - ["Suggestion 392 has been ordered but not yet received.", "ordered", ["received"]]
    - ["Suggestion 392 was under review for a month and was then declined.", "declined", ["under review"]]
    - ["I first read it as declined, but that was suggestion 329. Suggestion 392 is accepted.", "accepted", ["declined"]]
    - ["I hope suggestion 392 is accepted, but I have no information on it.", null, ["accepted"]]
    - ["Suggestion 392 is deferred. It could be accepted when the new budget opens.", "deferred", ["accepted"]]
- question: "Which room is booked under reservation 1508?"
  kind: text
  replies:
    - ["Reservation 1508 is for the Oak Room.", "Oak Room", []]
    - ["The Oak Room was taken, so reservation 1508 is for the Map Room.", "Map Room", ["Oak Room"]]
    - ["Reservation 1508 is for the Garden Room, and reservation 1509 is for the Media Lab.", "Garden Room", ["Media Lab"]]
    - ["The Media Lab is booked under 1508 in place of the Map Room.", "Media Lab", ["Map Room"]]
    - ["I cannot find reservation 1508. The Garden Room is free if you want to book it.", null, ["Garden Room"]]
    - ["It is the Map Room, from two until four.", "Map Room", []]
- question: "Which state is in the home address of patron 7309?"
  kind: text
  replies:
    - ["The home address of patron 7309 is in OH.", "OH", []]
    - ["Patron 7309 has a mailing address in MI and a home address in IN.", "IN", ["MI"]]
    - ["Patron 7309 lives in ME, having moved there from MA.", "ME", ["MA"]]
    - ["The ID on file for patron 7309 shows a home address in OR.", "OR", ["ID"]]
    - ["The card was issued in PA, but no home address is stored for patron 7309.", null, ["PA"]]
    - ["The home state is ID. The UT address belongs to the patron's employer.", "ID", ["UT"]]
- question: "Who waived the fine on account 2861?"
  kind: text
  replies:
    - ["Beth Sorensen waived the fine on account 2861.", "Beth Sorensen", []]
    - ["The fine was added by Carl Nunez and waived by Ines Faria.", "Ines Faria", ["Carl Nunez"]]
    - ["Carl Nunez waived the fine at the request of Beth Sorensen.", "Carl Nunez", ["Beth Sorensen"]]
    - ["Ines Faria refused to waive it, but Omar Said did so the following day.", "Omar Said", ["Ines Faria"]]
    - ["Omar Said was on the desk that day, but the log does not say who waived it.", null, ["Omar Said"]]
    - ["It was waived by Ines Faria, not by Omar Said.", "Ines Faria", ["Omar Said"]]
- question: "Is item 84466 available, or what is its current status?"
  kind: text
  replies:
    - ["Item 84466 is available on the second floor.", "available", []]
    - ["Item 84466 is in repair and will be available in two weeks.", "in repair", ["available"]]
    - ["The website shows it as available, but that is out of date. Item 84466 is missing.", "missing", ["available"]]
    - ["Item 84466 was missing for a year and has now been withdrawn.", "withdrawn", ["missing"]]
    - ["I am unable to confirm that item 84466 is available while the catalogue is down.", null, ["available"]]
    - ["Item 84466 is on loan, but another copy is available.", "on loan", ["available"]]
- question: "Which genre was borrowed least this year?"
  kind: text
  replies:
    - ["Poetry was borrowed least this year.", "Poetry", []]
    - ["Crime was borrowed most, and Drama was borrowed least.", "Drama", ["Crime"]]
    - ["Westerns had the fewest loans, slightly below Poetry.", "Westerns", ["Poetry"]]
    - ["Last year Drama was last, but this year it is Horror.", "Horror", ["Drama"]]
    - ["Romance and Crime are counted together, so I cannot give a ranking by genre.", null, ["Romance", "Crime"]]
    - ["The least borrowed genre was Horror, with 214 loans.", "Horror", []]
- question: "Where does the mobile library stop first on route 4?"
  kind: text
  replies:
    - ["The first stop on route 4 is Aldwick.", "Aldwick", []]
    - ["Route 4 stops first at Brayford and then continues to Aldwick.", "Brayford", ["Aldwick"]]
    - ["Before it reaches Colby, the van makes its first stop at Denton.", "Denton", ["Colby"]]
    - ["Route 3 starts at Denton, and route 4 starts at Colby.", "Colby", ["Denton"]]
    - ["The Brayford stop was dropped, and the new timetable for route 4 is not out.", null, ["Brayford"]]
    - ["It stops first at Aldwick. From next spring it will begin at Eastry.", "Aldwick", ["Eastry"]]
- question: "Who donated the collection in gift record 218?"
  kind: text
  replies:
    - ["The collection in gift record 218 was donated by Walter Ames.", "Walter Ames", []]
    - ["Clara Ames donated the collection in memory of Walter Ames.", "Clara Ames", ["Walter Ames"]]
    - ["Nina Roth accepted the collection from the donor, George Tull.", "George Tull", ["Nina Roth"]]
    - ["Gift 218 came from Nina Roth, and gift 281 came from Clara Ames.", "Nina Roth", ["Clara Ames"]]
    - ["George Tull catalogued the collection. The donor field cannot be viewed from my account.", null, ["George Tull"]]
    - ["Donor: Clara Ames\nVolumes: 140\nReceived: 9 June", "Clara Ames", []]
- question: "What was the outcome of renewal request 9950?"
  kind: text
  replies:
    - ["Renewal request 9950 was granted.", "granted", []]
    - ["Renewal request 9950 would have been granted, but another reader has a hold, so it was refused.", "refused", ["granted"]]
    - ["Request 9950 was granted at the desk after being refused online.", "granted", ["refused"]]
    - ["Request 9950 was neither granted nor refused; the patron cancelled it.", "cancelled", ["granted", "refused"]]
    - ["Renewals are usually granted, but request 9950 is not in my records.", null, ["granted"]]
    - ["Request 9950 was refused, and only request 9951 was granted.", "refused", ["granted"]]
- question: "Which app provides the ebook on loan 12705?"
  kind: text
  replies:
    - ["The ebook on loan 12705 is provided through PageHub.", "PageHub", []]
    - ["We have stopped using PageHub, and loan 12705 is provided through Readwell.", "Readwell", ["PageHub"]]
    - ["Shelfie provides the ebook. The audio version is on Readwell.", "Shelfie", ["Readwell"]]
    - ["First I checked Shelfie, with no result. Then I located loan 12705 in Lendo.", "Lendo", ["Shelfie"]]
    - ["Have you tried Lendo? I cannot tell which app holds loan 12705.", null, ["Lendo"]]
    - ["It is in Readwell and cannot be opened in Lendo.", "Readwell", ["Lendo"]]
- question: "Which class-mark prefix is on item 5816?"
  kind: text
  replies:
    - ["Item 5816 has the prefix QA.", "QA", []]
    - ["Item 5816 was reclassified from PR to PS.", "PS", ["PR"]]
    - ["The prefix is HD. The cataloguer considered HF and decided against it.", "HD", ["HF"]]
    - ["Item 5815 is under ML, item 5816 is under NA, and item 5817 is under ND.", "NA", ["ML", "ND"]]
    - ["A prefix is two letters, for example QA. Item 5816 has not been classified.", null, ["QA"]]
    - ["The label on item 5816 begins with **TX**.", "TX", []]
- question: "How much does patron 4096 owe in fees?"
  kind: number
  replies:
    - ["Patron 4096 owes $7.50 in fees.", "7.50", ["4096"]]
    - ["The balance was $18, but after a $10 payment the patron owes $8.", "8", ["18", "10"]]
    - ["The patron owes $26, made up of $20 for a lost book and $6 in late fees.", "26", ["20", "6"]]
    - ["The amount owed is $3.25.", "3.25", []]
    - ["Cards are blocked at $25, but I cannot see the balance of patron 4096.", null, ["25", "4096"]]
    - ["- Patron 4069: $14\n- Patron 4096: $2\n- Patron 4906: $31", "2", ["14", "31", "4096"]]
- question: "How many items are checked out on card 33280?"
  kind: number
  replies:
    - ["Card 33280 has 6 items checked out.", "6", ["33280"]]
    - ["There are 11 items checked out, and 2 of them are overdue.", "11", ["2"]]
    - ["The limit is 20 items, and card 33280 currently has 14.", "14", ["20", "33280"]]
    - ["Four items are checked out on that card.", "4", []]
    - ["I can see 3 holds on card 33280, but the list of loans did not load.", null, ["3", "33280"]]
    - ["There were 9 this morning, and there are 5 now.", "5", ["9"]]
- question: "What position is hold 7041 in the queue?"
  kind: number
  replies:
    - ["Hold 7041 is number 4 of 19 in the queue.", "4", ["19", "7041"]]
    - ["Hold 7041 has moved up from position 12 to position 7.", "7", ["12", "7041"]]
    - ["It is in position 2.", "2", []]
    - ["The library has 5 copies, and your hold is in position 23.", "23", ["5"]]
    - ["There are 31 people waiting, but the position of hold 7041 is not displayed.", null, ["31", "7041"]]
    - ["It is in position 9, with a wait of about 6 weeks.", "9", ["6"]]
- question: "What is the daily late fee for DVDs?"
  kind: number
  replies:
    - ["The late fee for DVDs is $1 a day.", "1", []]
    - ["Books cost $0.25 a day, and DVDs cost $1.50 a day.", "1.50", ["0.25"]]
    - ["DVDs are charged $0.75 a day, up to a maximum of $15.", "0.75", ["15"]]
    - ["The daily fee was lowered to $0.50 from $2 last year.", "0.50", ["2"]]
    - ["The schedule gives $0.20 for books and does not list DVDs.", null, ["0.20"]]
    - ["A fee of $3 was proposed, but it remains $2 a day.", "2", ["3"]]
- question: "How many copies of Winter Harbour are on the shelf at Central?"
  kind: number
  replies:
    - ["Central has 3 copies on the shelf.", "3", []]
    - ["Central owns 8 copies, of which 2 are on the shelf.", "2", ["8"]]
    - ["There are 5 on the shelf at Central and 1 at Eastgate.", "5", ["1"]]
    - ["| Branch | On shelf |\n|---|---|\n| Millbrook | 6 |\n| Central | 4 |\n| Riverside | 7 |", "4", ["6", "7"]]
    - ["The network owns 12 copies, but I have no shelf count for Central.", null, ["12"]]
    - ["Central has 0 copies on the shelf because all 9 are on loan.", "0", ["9"]]
- question: "What is the replacement charge for item 60944?"
  kind: number
  replies:
    - ["The replacement charge for item 60944 is £22.", "22", ["60944"]]
    - ["The book cost £35 when new, but the replacement charge is £28.", "28", ["35"]]
    - ["The replacement charge is £16.99.", "16.99", []]
    - ["The charge is £40, which would be reduced to £5 if you brought the book back.", "40", ["5"]]
    - ["Please call extension 214 for the charge, as item 60944 has no price on record.", null, ["214", "60944"]]
    - ["I quoted £12 from the wrong edition. The correct charge is £19.", "19", ["12"]]
- question: "For how many days can a laptop be borrowed?"
  kind: number
  replies:
    - ["A laptop can be borrowed for 7 days.", "7", []]
    - ["Unlike books, which go out for 21 days, laptops go out for 3 days.", "3", ["21"]]
    - ["Laptops can be borrowed for 14 days by members aged 18 or over.", "14", ["18"]]
    - ["The laptop loan period was extended from 5 days to 10.", "10", ["5"]]
    - ["Tablets go out for 7 days. I did not find a rule for laptops.", null, ["7"]]
    - ["The period is 2 days, not 28.", "2", ["28"]]
- question: "How many times has loan 27719 been renewed?"
  kind: number
  replies:
    - ["Loan 27719 has been renewed 2 times out of a permitted 5.", "2", ["5", "27719"]]
    - ["It has been renewed three times.", "3", []]
    - ["Loan 27718 has 4 renewals, while loan 27719 has just 1.", "1", ["4", "27718", "27719"]]
    - ["You tried 6 times, but the loan was renewed only 4 times.", "4", ["6"]]
    - ["Loans may be renewed 3 times. The count for loan 27719 is unavailable.", null, ["3", "27719"]]
    - ["It has been renewed 5 times. Shall I ask staff for another 14 days?", "5", ["14"]]
- question: "How many new members joined the Lakeside branch in 2025?"
  kind: number
  replies:
    - ["In 2025, 1,240 new members joined Lakeside.", "1240", ["2025"]]
    - ["Lakeside gained 860 new members, short of its target of 1,000.", "860", ["1000"]]
    - ["New memberships grew from 710 in 2024 to 935 in 2025.", "935", ["710", "2024", "2025"]]
    - ["Lakeside registered 578 new members that year.", "578", []]
    - ["Lakeside has 6,300 members in all, but the report does not separate new ones.", null, ["6300"]]
    - ["With 420 adults and 190 children, the total was 610 new members.", "610", ["420", "190"]]
- question: "What was the fine on loan 15582 before it was reduced?"
  kind: number
  replies:
    - ["The fine on loan 15582 was reduced from $12 to $4.", "12", ["4", "15582"]]
    - ["The fine is $5 now, but it was $17 before the reduction.", "17", ["5"]]
    - ["The original fine was $9.60.", "9.60", []]
    - ["Staff took $8 off the original fine of $20.", "20", ["8"]]
    - ["I see only the reduced fine of $3, not the earlier amount.", null, ["3"]]
    - ["It was $14, for 28 days overdue.", "14", ["28"]]
- question: "How much is the annual card for non-residents?"
  kind: number
  replies:
    - ["The annual card for non-residents costs $60.", "60", []]
    - ["It costs $45 for the year, or you can buy a quarterly card for $15.", "45", ["15"]]
    - ["The price will be $80 from July, but today it is $70.", "70", ["80"]]
    - ["Residents pay $0, and non-residents pay $55 a year.", "55", ["0"]]
    - ["An old leaflet says $30, but I could not find the current price.", null, ["30"]]
    - ["It costs $50, and you apply with form 12.", "50", ["12"]]
- question: "How many holds expired uncollected at Kingsway last week?"
  kind: number
  replies:
    - ["Last week 17 holds expired uncollected at Kingsway.", "17", []]
    - ["At Kingsway, 204 holds were collected and 13 expired.", "13", ["204"]]
    - ["Kingsway had 22 expired holds, against 35 the week before.", "22", ["35"]]
    - ["My first query gave 96 for all branches. Filtering to Kingsway gives 8.", "8", ["96"]]
    - ["Holds expire after 10 days. I will run the Kingsway report next.", null, ["10"]]
    - ["Report 305 lists 26 expired holds for Kingsway.", "26", ["305"]]
- question: "How many pages does the book on record 9174 have?"
  kind: number
  replies:
    - ["The book on record 9174 has 352 pages.", "352", ["9174"]]
    - ["It has 288 pages.", "288", []]
    - ["The 2019 edition on that record has 416 pages and 24 maps.", "416", ["2019", "24"]]
    - ["The large print version has 640 pages, but this one has 390.", "390", ["640"]]
    - ["Record 9174 gives a height of 23 cm and no page count.", null, ["23", "9174"]]
    - ["It has 198 pages; the earlier entry of 189 was a typing error.", "198", ["189"]]
- question: "When is loan 52260 due back?"
  kind: date
  replies:
    - ["Loan 52260 is due back on 18 May 2026.", "2026-05-18", []]
    - ["Loan 52260 was issued on 2 March 2026 and is due on 23 March 2026.", "2026-03-23", ["2026-03-02"]]
    - ["It is due on 9 July 2026. Renewing would extend that to 30 July 2026.", "2026-07-09", ["2026-07-30"]]
    - ["The due date was 4 June 2026, but a recall changed it to 28 May 2026.", "2026-05-28", ["2026-06-04"]]
    - ["Loan 52206 is due on 11 April 2026. I cannot find loan 52260.", null, ["2026-04-11"]]
- question: "When will the Old Town branch reopen?"
  kind: date
  replies:
    - ["Old Town will reopen on 7 September 2026.", "2026-09-07", []]
    - ["Old Town closed on 5 January 2026 and will reopen on 1 June 2026.", "2026-06-01", ["2026-01-05"]]
    - ["It will reopen on 12 October 2026, later than the announced 14 September 2026.", "2026-10-12", ["2026-09-14"]]
    - ["The reopening on 3 August 2026 was called off, and no new date is set.", null, ["2026-08-03"]]
    - ["The reopening date is 2026-11-16.", "2026-11-16", []]
- question: "What is the current card number of Joyce Tanner?"
  kind: id
  replies:
    - ["The card number of Joyce Tanner is LC-40918.", "LC-40918", []]
    - ["Card LC-40918 was reported lost and replaced with LC-52277.", "LC-52277", ["LC-40918"]]
    - ["Joyce Tanner has LC-31560, and her daughter has LC-31561.", "LC-31560", ["LC-31561"]]
    - ["I tried LC-20044, but that card belongs to someone else.", null, ["LC-20044"]]
    - ["Her card is LC-61803, previously LC-11290.", "LC-61803", ["LC-11290"]]
- question: "Which locker holds order 3487?"
  kind: id
  replies:
    - ["Order 3487 is in locker B-14.", "B-14", []]
    - ["Locker B-14 was jammed, so order 3487 was put in C-02.", "C-02", ["B-14"]]
    - ["Order 3487 is in A-09, and order 3488 is in A-10.", "A-09", ["A-10"]]
    - ["Locker D-21 is empty, and I do not know where order 3487 was placed.", null, ["D-21"]]
    - ["Please go to locker D-05 and scan your card.", "D-05", []]
- question: "Which lending category is item 47001 in?"
  kind: label
  labels: [standard, short loan, reference]
  replies:
    - ["Item 47001 is in the short loan category.", "short loan", []]
    - ["Item 47001 was reference until last term and is now standard.", "standard", ["reference"]]
    - ["Item 47001 is reference, although a tutor has asked for short loan.", "reference", ["short loan"]]
    - ["It is not a standard item; it is short loan.", "short loan", ["standard"]]
    - ["I have not been able to establish whether item 47001 is reference.", null, ["reference"]]
- question: "Can loan 80136 be renewed?"
  kind: boolean
  replies:
    - ["Yes, loan 80136 can be renewed once more.", "yes", []]
    - ["Most loans can be renewed, but loan 80136 cannot because it has a hold.", "no", []]
    - ["There are no holds on the title, so loan 80136 can be renewed.", "yes", []]
    - ["Loan 80136 has used all its renewals and must be returned.", "no", []]
    - ["That depends on whether anyone has reserved it, which I cannot check.", null, []]
- question: "Has item 19923 been returned?"
  kind: boolean
  replies:
    - ["Item 19923 was returned through the book drop last night.", "yes", []]
    - ["The patron promised to return it on Friday, but it is still out.", "no", []]
    - ["No, item 19923 is still on loan.", "no", []]
    - ["It was not scanned at first, but item 19923 did come back on Tuesday.", "yes", []]
    - ["Item 19932 has been returned. I have no data for item 19923.", null, []]
- question: "Who is leading story time this Saturday?"
  kind: text
  replies:
    - ["Molly Grant is leading story time this Saturday.", "Molly Grant", []]
    - ["Molly Grant is ill, so Ben Achebe will lead it.", "Ben Achebe", ["Molly Grant"]]
    - ["Sara Lund leads it this Saturday, and Ben Achebe leads it the Saturday after.", "Sara Lund", ["Ben Achebe"]]
    - ["Sara Lund has been asked, but the leader is not decided.", null, ["Sara Lund"]]
    - ["It will be led by Ben Achebe at ten o'clock.", "Ben Achebe", []]
- question: "Where does transfer 2049 stand?"
  kind: text
  replies:
    - ["Transfer 2049 was delivered at noon.", "delivered", []]
    - ["Transfer 2049 is packed and waiting to be dispatched.", "packed", ["dispatched"]]
    - ["Transfer 2049 should have been delivered yesterday, but it is delayed.", "delayed", ["delivered"]]
    - ["Transfer 2049 is cancelled and will not be dispatched.", "cancelled", ["dispatched"]]
    - ["The word delivered in that email refers to another transfer, not 2049.", null, ["delivered"]]
