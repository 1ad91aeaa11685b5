# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the status of invoice INV-2207?"
  kind: text
  replies:
    - ["INV-2207 is paid. Thank you!", "paid", []]
    - ["It's overdue, and really ought to have been paid three weeks ago.", "overdue", ["paid"]]
    - ["Partially paid. It won't show as paid until the last $300 comes in.", "partially paid", ["paid"]]
    - ["The customer insists it's paid, but our ledger has it as unpaid.", "unpaid", ["paid"]]
    - ["It had been overdue since March and was finally paid yesterday.", "paid", ["overdue"]]
    - ["I can't find INV-2207. There is an INV-2270, which is void.", null, ["void"]]
- question: "Where is my refund at?"
  kind: text
  replies:
    - ["Your refund was issued on Tuesday and should show up within five working days.", "issued", []]
    - ["It's pending; a supervisor has to look at it before it's approved.", "pending", ["approved"]]
    - ["We'd hoped to have it completed by now, but it failed because the card has been closed.", "failed", ["completed"]]
    - ["Completed. Your banking app may say pending for another day, but that's only a display lag.", "completed", ["pending"]]
    - ["Refunds go from requested to approved to issued. What's your reference?", null, ["requested", "approved", "issued"]]
    - ["I'm sorry, it was denied. Only claims made within 30 days can be approved.", "denied", ["approved"]]
- question: "How did Oakline Ltd pay their last invoice?"
  kind: text
  replies:
    - ["By bank transfer, received on the 14th.", "bank transfer", []]
    - ["Their credit card was declined, so they sent a cheque.", "cheque", ["credit card"]]
    - ["Direct debit this time, a change from their usual cheque.", "direct debit", ["cheque"]]
    - ["The invoice asks for a bank transfer, but they used PayPal.", "PayPal", ["bank transfer"]]
    - ["The method wasn't recorded. They do have a credit card on file.", null, ["credit card"]]
- question: "Which currency was the invoice issued in?"
  kind: text
  replies:
    - ["It was issued in CAD.", "CAD", []]
    - ["They paid in USD against an invoice drawn up in EUR.", "EUR", ["USD"]]
    - ["GBP. The EUR figure at the bottom is for information only.", "GBP", ["EUR"]]
    - ["The dollar sign there means AUD, not USD.", "AUD", ["USD"]]
    - ["The scan is too blurry for me to tell SEK from NOK.", null, ["SEK", "NOK"]]
    - ["It's in CHF. If the PDF won't open, TRY the link in the portal.", "CHF", ["TRY"]]
- question: "Who approved expense report 6140?"
  kind: text
  replies:
    - ["Helen Varga approved it on 3 October.", "Helen Varga", []]
    - ["Submitted by Rory Chen, approved by Amir Dole, paid out by Sue Pratt.", "Amir Dole", ["Rory Chen", "Sue Pratt"]]
    - ["Normally it would be Helen Varga, but she was on the trip herself, so Nick Baptiste signed it off.", "Nick Baptiste", ["Helen Varga"]]
    - ["Amir Dole has opened it but hasn't made a decision.", null, ["Amir Dole"]]
    - ["Sue Pratt OK'd it for Rory Chen.", "Sue Pratt", ["Rory Chen"]]
- question: "Which vendor did we spend the most with last year?"
  kind: text
  replies:
    - ["Stanmore Cloud, at $412,000.", "Stanmore Cloud", []]
    - ["Pike Office sent the most invoices, but the most money went to Arden Freight.", "Arden Freight", ["Pike Office"]]
    - ["We paid Galt Staffing slightly more than Stanmore Cloud, which puts them first.", "Galt Staffing", ["Stanmore Cloud"]]
    - ["Arden Freight seemed to be top until I noticed that Pike Office is in the ledger under two spellings. Added together, Pike Office is the biggest.", "Pike Office", ["Arden Freight"]]
    - ["Last year's books are archived. So far this year it's Galt Staffing.", null, ["Galt Staffing"]]
- question: "What category was the $212 charge booked to?"
  kind: text
  replies:
    - ["It's booked to Travel.", "Travel", []]
    - ["The card feed guessed Meals, and accounting moved it to Training.", "Training", ["Meals"]]
    - ["Office Supplies, though it arguably belongs under Equipment.", "Office Supplies", ["Equipment"]]
    - ["The $121 one is Software. The $212 one is Meals.", "Meals", ["Software"]]
    - ["It hasn't been booked. Should I put it under Software?", null, ["Software"]]
- question: "Who is invoice 9034 billed to?"
  kind: text
  replies:
    - ["The bill-to party is Winslow Bakery.", "Winslow Bakery", []]
    - ["From: Trent Print\nBill to: Ashgrove School\nShip to: Linden Hall", "Ashgrove School", ["Trent Print", "Linden Hall"]]
    - ["Corbel Holdings, even though the work was done for its subsidiary Winslow Bakery.", "Corbel Holdings", ["Winslow Bakery"]]
    - ["Ashgrove School received this invoice from Trent Print and is the party being charged.", "Ashgrove School", ["Trent Print"]]
    - ["The customer block is cut off. I can only read the issuer, Trent Print.", null, ["Trent Print"]]
- question: "Why did my card payment fail?"
  kind: text
  replies:
    - ["Your bank reported insufficient funds.", "insufficient funds", []]
    - ["It has nothing to do with insufficient funds. The trouble is an expired card.", "expired card", ["insufficient funds"]]
    - ["An incorrect CVC. Last month's failure was the expired card, and you've already fixed that.", "incorrect CVC", ["expired card"]]
    - ["Banks don't always tell us. It might be suspected fraud or a daily limit, so it's best to ring them.", null, ["suspected fraud", "daily limit"]]
    - ["I checked for an address mismatch and found none; the decline code is for suspected fraud.", "suspected fraud", ["address mismatch"]]
- question: "What payment terms does Hollin Supply have with us?"
  kind: text
  replies:
    - ["They're on Net 30.", "Net 30", []]
    - ["They keep asking for Net 60, and we keep them on Net 45.", "Net 45", ["Net 60"]]
    - ["Due on receipt. They lost Net 30 after two bounced payments.", "Due on receipt", ["Net 30"]]
    - ["Our standard is Net 30, but their contract specifies Net 15.", "Net 15", ["Net 30"]]
    - ["The contract says Net 60 and the vendor record says Net 90. Someone will have to confirm which applies.", null, ["Net 60", "Net 90"]]
- question: "My expense claim went in two weeks ago and I've heard nothing. What state is it in?"
  kind: text
  replies:
    - ["It's been approved and will go out with Friday's payment run.", "approved", []]
    - ["It was never actually submitted. It's sitting in your account as a draft.", "draft", ["submitted"]]
    - ["Under review. The trip was pre-approved, but that doesn't mean the claim is approved.", "under review", ["approved"]]
    - ["Reimbursed, as of this morning. Sorry it was on hold so long.", "reimbursed", ["on hold"]]
    - ["If it had been rejected, your manager would know. I can't see claims myself.", null, ["rejected"]]
    - ["Your September claim was reimbursed; this one is on hold for a missing receipt.", "on hold", ["reimbursed"]]
- question: "Which card was charged for the renewal?"
  kind: text
  replies:
    - ["We charged your Visa.", "Visa", []]
    - ["Your Visa is the default, but it didn't go through, so the charge fell to the Mastercard.", "Mastercard", ["Visa"]]
    - ["The Amex. You added the Discover a day afterwards.", "Amex", ["Discover"]]
    - ["Neither the Visa nor the Amex has been charged.", null, ["Visa", "Amex"]]
    - ["It went on the Discover; I can switch future renewals to your Mastercard if you prefer.", "Discover", ["Mastercard"]]
- question: "Which department is paying for the conference booth?"
  kind: text
  replies:
    - ["Marketing is covering it from the events budget.", "Marketing", []]
    - ["Sales asked for it, and Product is footing the bill.", "Product", ["Sales"]]
    - ["Recruiting, after Marketing refused.", "Recruiting", ["Marketing"]]
    - ["The cost was charged to Engineering in error and has been journalled over to Sales.", "Sales", ["Engineering"]]
    - ["Marketing and Sales are still arguing about it.", null, ["Marketing", "Sales"]]
- question: "What was the outcome of the chargeback on payment 7718?"
  kind: text
  replies:
    - ["We won, and the funds are back in our account.", "won", []]
    - ["We could have won with proof of delivery, but we lost.", "lost", ["won"]]
    - ["It was withdrawn by the cardholder, so it was neither won nor lost.", "withdrawn", ["won", "lost"]]
    - ["The bank hasn't ruled. Disputes like this are usually lost.", null, ["lost"]]
    - ["Won at arbitration, reversing the first round, which we'd lost.", "won", ["lost"]]
- question: "Name the customer with the largest overdue balance."
  kind: text
  replies:
    - ["It's **Garnet Builders**, who owe $48,900 past due.", "Garnet Builders", []]
    - ["Mellor Cafes has the oldest debt, but Ridley Motors has the largest.", "Ridley Motors", ["Mellor Cafes"]]
    - ["Now that Garnet Builders has settled up, Mellor Cafes heads the list.", "Mellor Cafes", ["Garnet Builders"]]
    - ["| Customer | Overdue |\n|---|---|\n| Ridley Motors | $7,200 |\n| Sayer Dental | $19,850 |\n| Tolk Media | $3,100 |\n\nSayer Dental, by a wide margin.", "Sayer Dental", ["Ridley Motors", "Tolk Media"]]
    - ["Nobody is overdue. Tolk Media was the last, and they paid on Monday.", null, ["Tolk Media"]]
    - ["Tolk Media. Ridley Motors owes more overall, but none of it is late.", "Tolk Media", ["Ridley Motors"]]
- question: "Which month does this bill cover?"
  kind: text
  replies:
    - ["It covers your usage in August.", "August", []]
    - ["Although it's dated in April, the bill is for March.", "March", ["April"]]
    - ["January. We bill in advance, which is why it reached you in December.", "January", ["December"]]
    - ["Issued in June, payable in July, for service in May.", "May", ["June", "July"]]
    - ["You may find the period on page two, which wasn't in the upload.", null, ["May"]]
- question: "Who was the wire sent to?"
  kind: text
  replies:
    - ["The beneficiary was Novak Engineering.", "Novak Engineering", []]
    - ["Delmar Foods wired the money to Quist Packaging.", "Quist Packaging", ["Delmar Foods"]]
    - ["It was meant for Quist Packaging but went to Quill Partners, owing to a slip in the payee list.", "Quill Partners", ["Quist Packaging"]]
    - ["Delmar Foods received it, by way of the intermediary Harbour Bank.", "Delmar Foods", ["Harbour Bank"]]
    - ["The statement shows the sender, Novak Engineering, and masks the recipient.", null, ["Novak Engineering"]]
- question: "Which merchant is the unfamiliar charge from?"
  kind: text
  replies:
    - ["That charge is from Birdsong Books.", "Birdsong Books", []]
    - ["The statement says PayLoop, but that's only the processor. The merchant is Tilly's Garden.", "Tilly's Garden", ["PayLoop"]]
    - ["It's Metro Parking, not Metro Fitness as you suspected.", "Metro Parking", ["Metro Fitness"]]
    - ["Copper Cafe, ten minutes after your purchase at Birdsong Books.", "Copper Cafe", ["Birdsong Books"]]
    - ["I couldn't decode the descriptor. It doesn't match your Metro Fitness membership.", null, ["Metro Fitness"]]
- question: "Whose corporate card was used for the hotel?"
  kind: text
  replies:
    - ["It was Leah Fontaine's card.", "Leah Fontaine", []]
    - ["The room was in Gus Ahlberg's name, with Priti Shore's card behind it.", "Priti Shore", ["Gus Ahlberg"]]
    - ["Gus Ahlberg paid with his, as Leah Fontaine had left hers at home.", "Gus Ahlberg", ["Leah Fontaine"]]
    - ["Flights went on Priti Shore's card, and the hotel on Walt Denny's.", "Walt Denny", ["Priti Shore"]]
    - ["Walt Denny stayed there, but the folio doesn't show whose card settled it.", null, ["Walt Denny"]]
- question: "Which bank account did the deposit land in?"
  kind: text
  replies:
    - ["It landed in the Operating account this morning.", "Operating", []]
    - ["I went through Operating line by line with no luck, and then spotted it in Savings.", "Savings", ["Operating"]]
    - ["Payroll, oddly. It should have gone to Escrow.", "Payroll", ["Escrow"]]
    - ["It isn't in Savings, and I can't view the others.", null, ["Savings"]]
    - ["Escrow. On completion it'll be released to Operating.", "Escrow", ["Operating"]]
- question: "Tell me the status of Friday's payout."
  kind: text
  replies:
    - ["Payout status: settled\nAmount: $3,918.20\nReference: 55019", "settled", []]
    - ["It was sent all right, but the receiving bank bounced it, so its status is returned.", "returned", ["sent"]]
    - ["Scheduled, with nothing sent so far.", "scheduled", ["sent"]]
    - ["Thursday's failed, which may be what you saw. Friday's is processing.", "processing", ["failed"]]
    - ["It would be premature to call it failed; the provider's dashboard is down.", null, ["failed"]]
    - ["Compliance had it blocked over the weekend. It's since been released.", "released", ["blocked"]]
- question: "Which state's sales tax was charged? Use the postal code."
  kind: text
  replies:
    - ["The invoice charges NJ sales tax.", "NJ", []]
    - ["We're based in NY, but tax follows the delivery address, so CT.", "CT", ["NY"]]
    - ["IL. It should have been IN, and I've asked for a corrected invoice.", "IL", ["IN"]]
    - ["Going by the tax ID on the line item, it's WA.", "WA", ["ID"]]
    - ["None was charged, as the goods went to OR.", null, ["OR"]]
- question: "Which line item is the customer disputing?"
  kind: text
  replies:
    - ["They're disputing the setup fee.", "setup fee", []]
    - ["They accept the licence and the training. Their objection is to the travel costs.", "travel costs", ["licence", "training"]]
    - ["The training, which they say never took place. They've dropped their complaint about the setup fee.", "training", ["setup fee"]]
    - ["It isn't the hosting so much as the late fee; hosting they've agreed to pay in full.", "late fee", ["hosting"]]
    - ["Their email just says the invoice is wrong. I'll ask if they mean the hosting.", null, ["hosting"]]
- question: "How was I refunded?"
  kind: text
  replies:
    - ["You were refunded in store credit, which never expires.", "store credit", []]
    - ["You paid by debit card, but because it was a gift return the money went on a voucher.", "voucher", ["debit card"]]
    - ["By bank transfer, since you turned down store credit.", "bank transfer", ["store credit"]]
    - ["You haven't been yet. Would you prefer a voucher or a bank transfer?", null, ["voucher", "bank transfer"]]
    - ["We don't hand out cash, so it went back to your debit card.", "debit card", ["cash"]]
- question: "Who in accounts payable is handling the Renwick invoice?"
  kind: text
  replies:
    - ["Joan Mabry is looking after it. She's in until four.", "Joan Mabry", []]
    - ["Renwick's own bookkeeper, Al Dunphy, has been chasing it; on our side it's with Zara Holt.", "Zara Holt", ["Al Dunphy"]]
    - ["Emil Strand, at least until Joan Mabry is back.", "Emil Strand", ["Joan Mabry"]]
    - ["Zara Holt says it isn't hers, and no other name is attached.", null, ["Zara Holt"]]
    - ["Emil Strand passed it on to Cora Diaz, who has it now.", "Cora Diaz", ["Emil Strand"]]
- question: "What status did invoice 5120 have before it was written off?"
  kind: text
  replies:
    - ["It was in collections.", "in collections", []]
    - ["Prior to being written off, it was marked disputed.", "disputed", ["written off"]]
    - ["Overdue, right up until the day it was written off.", "overdue", ["written off"]]
    - ["The log goes sent, overdue, disputed, written off. So immediately before, it was disputed.", "disputed", ["sent", "written off"]]
    - ["The migration wiped its history, leaving only written off.", null, ["written off"]]
- question: "Which project were the consultant's hours billed against?"
  kind: text
  replies:
    - ["All 36 hours went against Project Juniper.", "Juniper", []]
    - ["She did the work for Juniper, but its budget was spent, so the hours were billed to Atlas.", "Atlas", ["Juniper"]]
    - ["Beacon. Nothing of hers appears under Atlas.", "Beacon", ["Atlas"]]
    - ["They're unbilled. The PM is leaning towards Beacon but hasn't decided.", null, ["Beacon"]]
    - ["Harbor is the project on the invoice, matching her timesheet.", "Harbor", []]
- question: "How much do I still owe on invoice 3381?"
  kind: number
  replies:
    - ["The remaining balance is $420.", "420", []]
    - ["You've paid $700 of $1,150, so $450 is outstanding.", "450", ["700", "1150"]]
    - ["$0. Your $980 payment cleared it.", "0", ["980"]]
    - ["On 3381 you owe $265; across all invoices it's $1,890.", "265", ["3381", "1890"]]
    - ["The invoice was for $600, but payments aren't syncing, so I can't give you a balance.", null, ["600"]]
    - ["Please ignore the reminder for $340. It crossed with your payment, and only $90 is left.", "90", ["340"]]
- question: "How much was refunded?"
  kind: number
  replies:
    - ["We refunded £58.99 to your original payment method.", "58.99", []]
    - ["£85, being the £100 price less a £15 restocking fee.", "85", ["100", "15"]]
    - ["The customer demanded the full £240 and received £120.", "120", ["240"]]
    - ["Two refunds went out, £12 and £30, totalling £42.", "42", ["12", "30"]]
    - ["You might be entitled to as much as £75, but I can't see whether anything has been sent.", null, ["75"]]
    - ["Refund 9917 was for £23.40.", "23.40", ["9917"]]
- question: "What's the VAT amount on this invoice?"
  kind: number
  replies:
    - ["VAT comes to €76.", "76", []]
    - ["Net €500, VAT €105, gross €605.", "105", ["500", "605"]]
    - ["At 19%, the VAT is €38.", "38", ["19"]]
    - ["The invoice shows €64. The €46 in the ledger is a keying error.", "64", ["46"]]
    - ["It gives only a total of €890, with no tax breakdown or rate.", null, ["890"]]
- question: "What late fee was I charged?"
  kind: number
  replies:
    - ["A late fee of $25 was added on the 16th.", "25", []]
    - ["Being 12 days late cost you $18.", "18", ["12"]]
    - ["$15. It climbs to $40 if the bill is still open next month.", "15", ["40"]]
    - ["The terms allow $50, but as it's your first time we charged $10.", "10", ["50"]]
    - ["Late fees vary from $5 to $35. I'd need your account number to see yours.", null, ["5", "35"]]
- question: "How many invoices are overdue right now?"
  kind: number
  replies:
    - ["Currently 16 invoices are overdue.", "16", []]
    - ["Of the 73 open invoices, 21 are past their due date.", "21", ["73"]]
    - ["9, worth $14,300 together.", "9", ["14300"]]
    - ["We began the week with 30, collected on 8, and have 22 to go.", "22", ["30", "8"]]
    - ["The last aging report, which said 27, is three months old and no guide to today.", null, ["27"]]
    - ["There are 5, and 4 more will tip over on Friday if unpaid.", "5", ["4"]]
- question: "What's the daily meal allowance for domestic trips?"
  kind: number
  replies:
    - ["You can claim up to $65 a day. Keep your receipts!", "65", []]
    - ["It's $90 abroad and $60 at home.", "60", ["90"]]
    - ["$70 in all: $15 for breakfast, $20 for lunch and $35 for dinner.", "70", ["15", "20", "35"]]
    - ["Section 4 of the 2025 policy sets it at $55, replacing the old $48.", "55", ["4", "2025", "48"]]
    - ["I found the $180 hotel cap, but nothing about meals.", null, ["180"]]
- question: "How much of Jo's travel claim was approved?"
  kind: number
  replies:
    - ["The whole $734.50 was approved.", "734.50", []]
    - ["Jo claimed $1,020; $880 was approved and $140 disallowed.", "880", ["1020", "140"]]
    - ["$515, once the $42 minibar bill was struck out.", "515", ["42"]]
    - ["Joe's was approved at $390. Jo's came through at $610.", "610", ["390"]]
    - ["She has asked for $455, and no decision has been made.", null, ["455"]]
- question: "What is my next monthly instalment?"
  kind: number
  replies:
    - ["Your next instalment is $112.50, collected automatically.", "112.50", []]
    - ["Payment 4 of 12 will be $83.", "83", ["4", "12"]]
    - ["Usually it's $150, but a $20 credit makes the next one $130.", "130", ["150", "20"]]
    - ["$200, after which $1,400 will remain.", "200", ["1400"]]
    - ["The plan is being restructured, so the old $95 no longer applies and there's no new figure yet.", null, ["95"]]
- question: "Total up our software expenses for March."
  kind: number
  replies:
    - ["March software spend was $8,214.", "8214", []]
    - ["Hosting was $3,100, design tools $640 and security $1,260. Altogether that's $5,000.", "5000", ["3100", "640", "1260"]]
    - ["$6,750, against a budget of $6,000.", "6750", ["6000"]]
    - ["My first sum was $11,400, which looked high, so I went through the rows. One annual licence of $2,400 had been imported twice, from the card feed and again from the vendor's bill. Without the duplicate, March comes to $9,000.", "9000", ["11400", "2400"]]
    - ["February was $7,300. March hasn't been imported.", null, ["7300"]]
- question: "What are the last four digits of the card on file?"
  kind: number
  replies:
    - ["It ends in 4417.", "4417", []]
    - ["We removed the one ending 9021 when you added 3568.", "3568", ["9021"]]
    - ["7742, expiring in 2028.", "7742", ["2028"]]
    - ["You mentioned 1185, but the card we hold ends in 1158.", "1158", ["1185"]]
    - ["There's no card saved. The one ending 6203 was used once as a guest.", null, ["6203"]]
- question: "How many days past due is the Kenner invoice?"
  kind: number
  replies:
    - ["It's 23 days past due.", "23", []]
    - ["It was issued 47 days ago on 30-day terms, making it 17 days late.", "17", ["47", "30"]]
    - ["82 days. At 90 it goes to the collection agency.", "82", ["90"]]
    - ["After 3 reminders, it's now 41 days over.", "41", ["3"]]
    - ["Kenner usually pays about 10 days late, but this invoice has no due date to count from.", null, ["10"]]
- question: "What fee did the processor take on that payment?"
  kind: number
  replies:
    - ["The processing fee was $3.20.", "3.20", []]
    - ["The customer paid $250, we netted $242.45, and the fee was $7.55.", "7.55", ["250", "242.45"]]
    - ["$14.50, or 2.9% of the charge.", "14.50", ["2.9"]]
    - ["A card payment would have cost $29, but this was ACH, so $5.", "5", ["29"]]
    - ["Fees are billed in a lump, $412 last month, and aren't broken out by payment.", null, ["412"]]
- question: "What credit limit does Ferris Hardware have?"
  kind: number
  replies:
    - ["Their limit is $50,000.", "50000", []]
    - ["They've drawn $18K of a $25K limit.", "25000", ["18000"]]
    - ["$40,000. Their application for $75,000 was turned down.", "40000", ["75000"]]
    - ["Credit control halved it from $60K to $30K.", "30000", ["60000"]]
    - ["New accounts typically start at $5,000, but theirs hasn't been set.", null, ["5000"]]
- question: "How many miles did Stefan claim for the site visit?"
  kind: number
  replies:
    - ["He claimed 146 miles.", "146", []]
    - ["It's 58 miles each way, and he put in for 116.", "116", ["58"]]
    - ["200 miles, which paid out $134.", "200", ["134"]]
    - ["The map makes it 74 miles, but his claim says 92.", "92", ["74"]]
    - ["His report has $12 of parking and no mileage form, so I can't tell you.", null, ["12"]]
- question: "What was the invoice total before the credit note?"
  kind: number
  replies:
    - ["Before the credit it was $2,480.", "2480", []]
    - ["The $300 credit took it from $1,900 down to $1,600.", "1900", ["300", "1600"]]
    - ["$765. You now owe just $540.", "765", ["540"]]
    - ["It stands at $3,050 today, but was first raised for $3,400.", "3400", ["3050"]]
    - ["I have the credit note, for $125, but not the invoice it relates to.", null, ["125"]]
- question: "I think I've been double billed. How many times was my card actually charged?"
  kind: number
  replies:
    - ["You were charged 2 times, and I'm sorry about that.", "2", []]
    - ["I can see why it looks that way. Your statement has 2 entries, but the second is a temporary hold from when the page reloaded, and your bank will drop it in a few days. There was just 1 real charge.", "1", ["2"]]
    - ["3 times, at $19 each.", "3", ["19"]]
    - ["There were 4 attempts, of which 2 went through.", "2", ["4"]]
    - ["Give me 5 minutes to check with the payments team.", null, ["5"]]
- question: "What early-payment discount does Sable Paper offer, in percent?"
  kind: number
  replies:
    - ["They knock off 2%.", "2", []]
    - ["Pay within 10 days and you get 1.5% off.", "1.5", ["10"]]
    - ["3%. The 8% on the invoice is the interest for paying late.", "3", ["8"]]
    - ["It used to be a generous 5%, but these days it's 1%.", "1", ["5"]]
    - ["Our other paper supplier gives 2.5%. I don't have Sable's terms.", null, ["2.5"]]
- question: "When is invoice 8806 due?"
  kind: date
  replies:
    - ["Payment is due by 15 May 2026.", "2026-05-15", []]
    - ["Invoice date: 2026-01-05\nDue date: 2026-02-04", "2026-02-04", ["2026-01-05"]]
    - ["We've given you until March 31, 2026, in place of the printed March 10, 2026.", "2026-03-31", ["2026-03-10"]]
    - ["It's due on 30 June 2026, though paying by 10 June 2026 earns a discount.", "2026-06-30", ["2026-06-10"]]
    - ["It's a draft from 2 April 2026 and won't have a due date until it's sent.", null, ["2026-04-02"]]
- question: "On what date did we receive Brandon Glass's payment?"
  kind: date
  replies:
    - ["It reached us on 8 September 2025.", "2025-09-08", []]
    - ["The cheque is dated 1 July 2025 but didn't arrive until 11 July 2025.", "2025-07-11", ["2025-07-01"]]
    - ["October 20, 2025, comfortably before the October 31, 2025 deadline.", "2025-10-20", ["2025-10-31"]]
    - ["They say they sent it on 3 November 2025. We have no sign of it.", null, ["2025-11-03"]]
    - ["Received 2025-12-29, and posted to the ledger on 2026-01-02.", "2025-12-29", ["2026-01-02"]]
- question: "When is the next payment run?"
  kind: date
  replies:
    - ["The next run is on Friday, 6 February 2026.", "2026-02-06", []]
    - ["You just missed the one on 13 March 2026, so it'll be 27 March 2026.", "2026-03-27", ["2026-03-13"]]
    - ["2 April 2026, a day early because 3 April 2026 is a bank holiday.", "2026-04-02", ["2026-04-03"]]
    - ["Get your invoices in by May 12, 2026 for the run on May 15, 2026.", "2026-05-15", ["2026-05-12"]]
    - ["Runs have been suspended since 9 January 2026, with no restart date.", null, ["2026-01-09"]]
- question: "What's the date on the taxi receipt?"
  kind: date
  replies:
    - ["The receipt is dated 17 June 2025.", "2025-06-17", []]
    - ["It was uploaded on 2025-08-04, but the receipt itself says 2025-07-22.", "2025-07-22", ["2025-08-04"]]
    - ["March 9, 2025. The claim form has September 3, 2025, because the day and month got swapped.", "2025-03-09", ["2025-09-03"]]
    - ["The hotel receipt is from 12 May 2025 and the taxi one from 14 May 2025.", "2025-05-14", ["2025-05-12"]]
    - ["The date has faded off. The claim was filed on 28 October 2025.", null, ["2025-10-28"]]
- question: "When was the refund sent?"
  kind: date
  replies:
    - ["We sent it on 19 August 2025. Let me know if it hasn't appeared.", "2025-08-19", []]
    - ["You asked on 2 February 2025, and it went out on 7 February 2025.", "2025-02-07", ["2025-02-02"]]
    - ["April 24, 2025; your bank should post it by May 1, 2025.", "2025-04-24", ["2025-05-01"]]
    - ["It was approved on 10 November 2025, but has not been sent.", null, ["2025-11-10"]]
    - ["Sent: 2025-12-05", "2025-12-05", []]
- question: "Which invoice was the $1,500 payment applied to?"
  kind: id
  replies:
    - ["It was applied to INV-4471.", "INV-4471", []]
    - ["The remittance quoted INV-3902, which was already settled, so we put it against INV-3958.", "INV-3958", ["INV-3902"]]
    - ["INV-5120 took all of it, leaving INV-5177 untouched.", "INV-5120", ["INV-5177"]]
    - ["It's unapplied. The amount would fit either INV-6010 or INV-6033.", null, ["INV-6010", "INV-6033"]]
    - ["Payment PMT-882 is matched to INV-7245.", "INV-7245", ["PMT-882"]]
- question: "What PO number should go on the invoice?"
  kind: id
  replies:
    - ["Please put PO-77310 on it.", "PO-77310", []]
    - ["PO-61002 is used up. Bill against PO-61488 from now on.", "PO-61488", ["PO-61002"]]
    - ["PO-90215. Anything quoting last year's PO-80215 will be bounced.", "PO-90215", ["PO-80215"]]
    - ["Requisition RQ-4418 hasn't been turned into a PO yet.", null, ["RQ-4418"]]
    - ["Hardware goes on PO-52770, but yours is for services, so PO-52771.", "PO-52771", ["PO-52770"]]
- question: "Where are our invoices emailed?"
  kind: id
  replies:
    - ["They go to payables@example.com on the first of each month.", "payables@example.com", []]
    - ["They're sent from billing@example.net to finance@example.org.", "finance@example.org", ["billing@example.net"]]
    - ["To ap@example.com. We stopped sending to marcy@example.com when she left.", "ap@example.com", ["marcy@example.com"]]
    - ["They're posted on paper. I could start emailing them to office@example.org if you like.", null, ["office@example.org"]]
    - ["You asked for bills@example.net, but the change wasn't saved and they still go to owner@example.net.", "owner@example.net", ["bills@example.net"]]
- question: "Give me the number of the credit note for the damaged goods."
  kind: id
  replies:
    - ["The credit note is CN-0392, for $218.", "CN-0392", []]
    - ["Against INV-8840 we raised CN-0455.", "CN-0455", ["INV-8840"]]
    - ["CN-0518. Its predecessor, CN-0511, had the wrong tax and was voided.", "CN-0518", ["CN-0511"]]
    - ["CN-0274 is for a pricing error, and I see none for damage.", null, ["CN-0274"]]
    - ["Two are on the account:\n- CN-0601, late delivery\n- CN-0607, damaged goods", "CN-0607", ["CN-0601"]]
- question: "Should this $2,900 laptop purchase be treated as capex or opex?"
  kind: label
  labels: [capex, opex]
  replies:
    - ["Capex, since it's over your $2,500 threshold.", "capex", []]
    - ["Many firms would call it capex, but under your $5,000 threshold it's opex.", "opex", ["capex"]]
    - ["Treat it as capex. Only a leased laptop would be opex.", "capex", ["opex"]]
    - ["It could be capex or opex, depending on a policy I haven't seen.", null, ["capex", "opex"]]
    - ["Book it as opex.", "opex", []]
- question: "Did the customer underpay, overpay or pay the exact amount?"
  kind: label
  labels: [underpaid, overpaid, exact]
  replies:
    - ["They overpaid by $36.", "overpaid", []]
    - ["It looks underpaid at first glance, but with the credit note it's exact.", "exact", ["underpaid"]]
    - ["Underpaid, whatever their email says about having overpaid.", "underpaid", ["overpaid"]]
    - ["I don't have the exact figure, but they definitely overpaid.", "overpaid", ["exact"]]
    - ["Until the exchange rate is posted, I can't say whether they underpaid.", null, ["underpaid"]]
- question: "Classify the document that the supplier sent."
  kind: label
  labels: [invoice, receipt, statement, quote]
  replies:
    - ["This is a receipt.", "receipt", []]
    - ["The file is named invoice.pdf, but the contents are a quote.", "quote", ["invoice"]]
    - ["It's a statement, listing each invoice from the past quarter.", "statement", ["invoice"]]
    - ["An invoice. It refers back to a quote, and asks for payment in 14 days.", "invoice", ["quote"]]
    - ["The attachment is corrupt. Were you expecting a statement?", null, ["statement"]]
- question: "Has the electricity bill been paid?"
  kind: boolean
  replies:
    - ["Yes, on the 3rd.", "yes", []]
    - ["It's approved and scheduled, but the money has yet to leave.", "no", []]
    - ["There's nothing left to pay; it was settled last week.", "yes", []]
    - ["Gas, yes. Electricity, no.", "no", []]
    - ["It should have been, but I can't get into the bank feed to confirm.", null, []]
- question: "Is the setup fee refundable?"
  kind: boolean
  replies:
    - ["I'm afraid it's non-refundable.", "no", []]
    - ["It is, in full, no questions asked.", "yes", []]
    - ["The subscription is refundable, but the setup fee isn't.", "no", []]
    - ["The old terms said no. Under the ones you signed, you can get it back.", "yes", []]
    - ["Some contracts allow it and some don't. Could you send me yours?", null, []]
- question: "Does the quoted price include tax?"
  kind: boolean
  replies:
    - ["Yes, tax is included.", "yes", []]
    - ["It includes delivery, but tax is added on top.", "no", []]
    - ["There are no extras: the price already covers tax.", "yes", []]
    - ["It doesn't. Expect another 8% on the invoice.", "no", []]
    - ["The quote doesn't say either way.", null, []]
- question: "Which plan am I being billed for on this invoice?"
  kind: text
  replies:
    - ["This invoice is for the Team plan, five users.", "Team", []]
    - ["Thanks for flagging this. You did downgrade to Solo on the 9th, and that's saved correctly. However, the invoice was raised on the 1st, and changes only take effect from the next cycle, so this one bills you for Studio. You'll see the lower price next month.", "Studio", ["Solo"]]
    - ["Solo. The Team price is printed beside it only for comparison.", "Solo", ["Team"]]
    - ["Hi Maren, it's the Agency plan. Anything else I can help with?", "Agency", []]
    - ["Which invoice do you mean? You've had both Solo and Studio this year.", null, ["Solo", "Studio"]]
- question: "How much is in the petty cash box?"
  kind: number
  replies:
    - ["Today's count was $163.20.", "163.20", []]
    - ["The book says $200, but there's only $184 in the box.", "184", ["200"]]
    - ["$47, so it needs $253 to get back to the $300 float.", "47", ["253", "300"]]
    - ["Nobody has counted it since $60 was taken out for stamps.", null, ["60"]]
    - ["There's $95 in there, all in small notes.", "95", []]
- question: "What's the state of the direct debit mandate for Lowell Gym?"
  kind: text
  replies:
    - ["The mandate is active, and the next collection is on the 1st.", "active", []]
    - ["Their bank cancelled it, so they'll need to sign a new one before it can be active.", "cancelled", ["active"]]
    - ["Pending. It takes about three working days to go active.", "pending", ["active"]]
    - ["The old mandate shows as expired; the one that replaced it is active.", "active", ["expired"]]
    - ["They told me on the phone that they might get it cancelled, but I haven't been able to look it up.", null, ["cancelled"]]
- question: "How big a deposit did the client put down?"
  kind: number
  replies:
    - ["They put down $2,000 at signing.", "2000", []]
    - ["On a $12,000 job they paid a 25% deposit, so $3,000.", "3000", ["12000", "25"]]
    - ["$750, with the other $4,250 due on completion.", "750", ["4250"]]
    - ["We asked for $1,800 and accepted $1,000.", "1000", ["1800"]]
    - ["The contract calls for $1,500, but I can't confirm what, if anything, they've paid.", null, ["1500"]]
