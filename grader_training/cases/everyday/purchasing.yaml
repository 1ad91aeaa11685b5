# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of purchase order 7741?"
  kind: text
  replies:
    - ["Purchase order 7741 was approved on Monday but was later cancelled by the buyer.", "cancelled", ["approved"]]
    - ["Purchase order 7741 is pending and will be issued once finance signs it.", "pending", ["issued"]]
    - ["Purchase order 7741 has been issued to the vendor.", "issued", []]
    - ["Purchase order 7741 is no longer on hold. It is approved.", "approved", ["on hold"]]
    - ["I searched the approved orders for 7741 and found nothing.", null, ["approved"]]
    - ["Purchase order 7741 is on hold, while purchase order 7714 is closed.", "on hold", ["closed"]]
- question: "Which vendor is on purchase order 3306?"
  kind: text
  replies:
    - ["The vendor on purchase order 3306 is Brandt Supply.", "Brandt Supply", []]
    - ["The vendor on purchase order 3306 was changed from Brandt Supply to Oakline Office.", "Oakline Office", ["Brandt Supply"]]
    - ["Purchase order 3306 went to Corvin Tools after Oakline Office withdrew its quote.", "Corvin Tools", ["Oakline Office"]]
    - ["| PO | Vendor |\n|---|---|\n| 3304 | Corvin Tools |\n| 3305 | Brandt Supply |\n| 3306 | Maple Paper |", "Maple Paper", ["Corvin Tools", "Brandt Supply"]]
    - ["Maple Paper was suggested for purchase order 3306, but the vendor field is still blank.", null, ["Maple Paper"]]
    - ["Purchase order 3306 is with Oakline Office. Would you like a second quote from Corvin Tools?", "Oakline Office", ["Corvin Tools"]]
- question: "What is the total of purchase order 5218?"
  kind: number
  replies:
    - ["The total of purchase order 5218 is $4,860.", "4860", ["5218"]]
    - ["Purchase order 5218 has a subtotal of $2,000 and tax of $160, for a total of $2,160.", "2160", ["2000", "160", "5218"]]
    - ["Purchase order 5218 totals $9,340, including $240 for freight.", "9340", ["240", "5218"]]
    - ["The total was $7,100 before the amendment and is $6,450 now.", "6450", ["7100"]]
    - ["I could not find purchase order 5218. Purchase order 5281 totals $1,975.", null, ["1975", "5281", "5218"]]
    - ["The order total is $812.40.", "812.40", []]
- question: "Who approved requisition 1462?"
  kind: text
  replies:
    - ["Requisition 1462 was approved by Carol Dunn on 8 April.", "Carol Dunn", []]
    - ["Requisition 1462 was submitted by Carol Dunn and approved by Imran Shah.", "Imran Shah", ["Carol Dunn"]]
    - ["Beth Larsen approved requisition 1462 while Imran Shah was away.", "Beth Larsen", ["Imran Shah"]]
    - ["Requisition 1462 was sent to Beth Larsen, who has not acted on it yet.", null, ["Beth Larsen"]]
    - ["First I checked Carol Dunn's approvals, with no match. The log shows that Luis Vega approved requisition 1462.", "Luis Vega", ["Carol Dunn"]]
    - ["Approver: Imran Shah\nRequester: Luis Vega\nAmount: $3,200", "Imran Shah", ["Luis Vega"]]
- question: "Which currency is purchase order 9027 in?"
  kind: text
  replies:
    - ["Purchase order 9027 is in EUR.", "EUR", []]
    - ["The quote was in USD, but purchase order 9027 was raised in CAD.", "CAD", ["USD"]]
    - ["Purchase order 9027 is in GBP and is converted to USD for reporting only.", "GBP", ["USD"]]
    - ["The currency of purchase order 9027 was corrected to CHF from EUR.", "CHF", ["EUR"]]
    - ["The system default is USD, but I cannot view the currency on purchase order 9027.", null, ["USD"]]
    - ["The vendor asked for JPY; however, purchase order 9027 remains in USD.", "USD", ["JPY"]]
- question: "In which state is vendor 418 located?"
  kind: text
  replies:
    - ["Vendor 418 is located in Salem, OR.", "OR", []]
    - ["Vendor 418 moved from IN to OH last year.", "OH", ["IN"]]
    - ["Vendor 418 is located in ME, although its payments go to a bank in MA.", "ME", ["MA"]]
    - ["Our warehouse is in TX, and vendor 418 is in OK.", "OK", ["TX"]]
    - ["Vendor 418 has no address on file. Vendor 481 is located in PA.", null, ["PA"]]
    - ["Vendor 418 is in IN, not IL.", "IN", ["IL"]]
- question: "How many units were received against purchase order 2659?"
  kind: number
  replies:
    - ["We ordered 500 units on purchase order 2659 and received 420.", "420", ["500", "2659"]]
    - ["The warehouse received 75 units against purchase order 2659, and 25 are outstanding.", "75", ["25", "2659"]]
    - ["A total of 240 units were received.", "240", []]
    - ["The packing slip says 144 units, but the dock count shows that 138 were received.", "138", ["144"]]
    - ["Purchase order 2659 is for 60 units. I do not have access to its receipts.", null, ["60", "2659"]]
    - ["We received 90 units on purchase order 2659, in deliveries of 50 and 40.", "90", ["50", "40", "2659"]]
- question: "What is the approval status of requisition 880?"
  kind: text
  replies:
    - ["Requisition 880 has yet to be approved; it is still pending.", "pending", ["approved"]]
    - ["Requisition 880 was rejected at first and was approved after resubmission.", "approved", ["rejected"]]
    - ["Requisition 880 was rejected, although the requester believed it had been approved.", "rejected", ["approved"]]
    - ["The approval status of requisition 880 is escalated.", "escalated", []]
    - ["Requisition 880 has not been rejected. That is all I can see.", null, ["rejected"]]
    - ["Requisition 880 was withdrawn before it could be approved.", "withdrawn", ["approved"]]
- question: "When is purchase order 6103 expected to be delivered?"
  kind: date
  replies:
    - ["Purchase order 6103 is expected on 12 August 2025.", "2025-08-12", []]
    - ["Purchase order 6103 was issued on 2 July 2025 and is expected on 23 July 2025.", "2025-07-23", ["2025-07-02"]]
    - ["Delivery is now expected on September 5, 2025 instead of August 22, 2025.", "2025-09-05", ["2025-08-22"]]
    - ["We requested 2025-08-01, but the vendor has not given an expected date.", null, ["2025-08-01"]]
    - ["- PO 6103: 2025-10-06\n- PO 6104: 2025-10-13", "2025-10-06", ["2025-10-13"]]
    - ["The vendor missed 3 June 2025 and now expects to deliver on 17 June 2025.", "2025-06-17", ["2025-06-03"]]
- question: "Which supplier won tender 57?"
  kind: text
  replies:
    - ["Tender 57 was won by Halden Logistics.", "Halden Logistics", []]
    - ["Pike Freight won tender 57, and Halden Logistics came second.", "Pike Freight", ["Halden Logistics"]]
    - ["Pike Freight had the lowest bid but was disqualified, so tender 57 went to Verity Cargo.", "Verity Cargo", ["Pike Freight"]]
    - ["Verity Cargo and Pike Freight are shortlisted for tender 57. No award has been made.", null, ["Verity Cargo", "Pike Freight"]]
    - ["The incumbent, Verity Cargo, lost tender 57 to Stone Haulage.", "Stone Haulage", ["Verity Cargo"]]
    - ["Halden Logistics beat Stone Haulage to win tender 57.", "Halden Logistics", ["Stone Haulage"]]
- question: "What is the unit price on line 2 of purchase order 4475?"
  kind: number
  replies:
    - ["The unit price on line 2 of purchase order 4475 is $18.50.", "18.50", ["2", "4475"]]
    - ["The list price is $32, but line 2 has the contract price of $27 per unit.", "27", ["32", "2"]]
    - ["Line 2 is priced at $14 per unit, so 50 units come to $700.", "14", ["50", "700"]]
    - ["| Line | Unit price |\n|---|---|\n| 1 | $9.25 |\n| 2 | $41.00 |\n| 3 | $6.80 |", "41", ["9.25", "6.80"]]
    - ["Line 2 has no price yet. We paid $22 per unit on the previous order.", null, ["22"]]
    - ["That line is priced at $105 each.", "105", []]
- question: "What is the status of vendor 2290 in our system?"
  kind: text
  replies:
    - ["Vendor 2290 is active.", "active", []]
    - ["Vendor 2290 is inactive and must send a tax form to become active again.", "inactive", ["active"]]
    - ["Vendor 2290 was suspended in March but has been active since June.", "active", ["suspended"]]
    - ["The status of vendor 2290 changed from active to blocked after the audit.", "blocked", ["active"]]
    - ["Are you asking me to mark vendor 2290 as blocked, or only to look it up?", null, ["blocked"]]
    - ["Vendor 2290 is on probation and will be suspended if another delivery is late.", "on probation", ["suspended"]]
- question: "Which department is charged for purchase order 1834?"
  kind: text
  replies:
    - ["Purchase order 1834 is charged to Facilities.", "Facilities", []]
    - ["Marketing raised purchase order 1834, but it is charged to Sales.", "Sales", ["Marketing"]]
    - ["Purchase order 1834 is charged to IT. It was coded to HR by mistake at first.", "IT", ["HR"]]
    - ["The charge for purchase order 1834 was moved from Legal to HR.", "HR", ["Legal"]]
    - ["Finance is still deciding which department to charge for purchase order 1834.", null, ["Finance"]]
    - ["Marketing is charged for purchase order 1834, and the goods go to Facilities.", "Marketing", ["Facilities"]]
- question: "Who is the buyer on purchase order 8852?"
  kind: text
  replies:
    - ["The buyer on purchase order 8852 is Nora Quinn.", "Nora Quinn", []]
    - ["Nora Quinn handed purchase order 8852 over to Eli Roth, who is now the buyer.", "Eli Roth", ["Nora Quinn"]]
    - ["Priya Nair is the buyer on purchase order 8852, and Eli Roth is the vendor's contact.", "Priya Nair", ["Eli Roth"]]
    - ["Purchase order 8852 was requested by Priya Nair. Its buyer is Gavin Moss.", "Gavin Moss", ["Priya Nair"]]
    - ["No buyer is assigned to purchase order 8852. Shall I assign Gavin Moss?", null, ["Gavin Moss"]]
    - ["Eli Roth is the buyer. Gavin Moss will cover for him starting next week.", "Eli Roth", ["Gavin Moss"]]
- question: "What is Dana Pruitt's approval limit?"
  kind: number
  replies:
    - ["Dana Pruitt's approval limit is $25,000.", "25000", []]
    - ["Dana Pruitt's approval limit was raised from $10,000 to $15,000 in January.", "15000", ["10000"]]
    - ["Dana Pruitt can approve up to $5,000, and her director can approve up to $50,000.", "5000", ["50000"]]
    - ["A limit of $40,000 has been requested, but her approval limit is still $20,000.", "20000", ["40000"]]
    - ["Dana Pruitt is not in the approval matrix. Managers usually have a limit of $7,500.", null, ["7500"]]
    - ["Her limit is $12,000, so she cannot approve the $13,400 order.", "12000", ["13400"]]
- question: "Which purchase order was created from requisition REQ-2207?"
  kind: id
  replies:
    - ["Requisition REQ-2207 was converted into PO-66140.", "PO-66140", ["REQ-2207"]]
    - ["The purchase order is PO-66152, issued this morning.", "PO-66152", []]
    - ["PO-66098 came from a different requisition. The one created from yours is PO-66101.", "PO-66101", ["PO-66098"]]
    - ["PO-66177 was created from it, under the blanket order PO-50020.", "PO-66177", ["PO-50020"]]
    - ["I checked PO-66140, but it does not refer to that requisition, and I found no other match.", null, ["PO-66140"]]
    - ["Requisition: REQ-2207\nPurchase order: PO-66203\nReceipt: GR-1180", "PO-66203", ["GR-1180", "REQ-2207"]]
- question: "What are the payment terms with Linden Packaging?"
  kind: text
  replies:
    - ["The payment terms with Linden Packaging are Net 30.", "Net 30", []]
    - ["Linden Packaging was on Net 30 and is now on Net 60.", "Net 60", ["Net 30"]]
    - ["The terms are Net 45. Linden Packaging asked for Net 15, which we declined.", "Net 45", ["Net 15"]]
    - ["Our standard is Net 45, but Linden Packaging is paid cash on delivery.", "cash on delivery", ["Net 45"]]
    - ["We have proposed Net 60 to Linden Packaging, but no terms are agreed.", null, ["Net 60"]]
    - ["Linden Packaging is on Net 15 until December, after which Net 30 will apply.", "Net 15", ["Net 30"]]
- question: "Where is purchase order 3971 being shipped to?"
  kind: text
  replies:
    - ["Purchase order 3971 is being shipped to the Denver warehouse.", "Denver", []]
    - ["Purchase order 3971 is being shipped from Memphis to Tucson.", "Tucson", ["Memphis"]]
    - ["Purchase order 3971 ships to Albany and is billed to the Boston office.", "Albany", ["Boston"]]
    - ["The order was headed for Denver but was redirected to Reno.", "Reno", ["Denver"]]
    - ["Purchase order 3971 left Memphis yesterday. The destination is missing from the record.", null, ["Memphis"]]
    - ["It is going to Boston by way of the carrier's hub in Louisville.", "Boston", ["Louisville"]]
- question: "How many purchase orders are waiting for my approval?"
  kind: number
  replies:
    - ["You have 6 purchase orders waiting for your approval.", "6", []]
    - ["There are 23 orders in the queue, and 4 of them are waiting for your approval.", "4", ["23"]]
    - ["Two purchase orders are waiting for you: 7710 and 7725.", "2", ["7710", "7725"]]
    - ["You had 9 this morning. You approved 4, so 5 are still waiting.", "5", ["9", "4"]]
    - ["The approval queue returned error 503, so I cannot count them.", null, ["503"]]
    - ["You have 8 purchase orders and 3 expense reports waiting for approval.", "8", ["3"]]
- question: "What is the receiving status of purchase order 5590?"
  kind: text
  replies:
    - ["Purchase order 5590 is partially received and will be fully received when the last pallet arrives.", "partially received", ["fully received"]]
    - ["Purchase order 5590 was backordered in May and is now fully received.", "fully received", ["backordered"]]
    - ["Purchase order 5590 is in transit and has not been received.", "in transit", ["received"]]
    - ["Purchase order 5590 was received on Thursday at dock 3.", "received", []]
    - ["Please ask the warehouse whether purchase order 5590 was received, as I cannot see that.", null, ["received"]]
    - ["Purchase order 5590 was received on Monday and returned to the vendor on Wednesday.", "returned", ["received"]]
- question: "Which vendor did we spend the most with last quarter?"
  kind: text
  replies:
    - ["We spent the most with Garnet Steel last quarter.", "Garnet Steel", []]
    - ["We spent the most with Ashby Plastics, ahead of Garnet Steel and Tolman Electric.", "Ashby Plastics", ["Garnet Steel", "Tolman Electric"]]
    - ["Ashby Plastics had the most orders, but Tolman Electric had the highest spend.", "Tolman Electric", ["Ashby Plastics"]]
    - ["Top vendors by spend:\n1. Weller Chemical, $410,000\n2. Garnet Steel, $388,000", "Weller Chemical", ["Garnet Steel"]]
    - ["Weller Chemical led two years ago. Last quarter's spend has not been loaded.", null, ["Weller Chemical"]]
    - ["Tolman Electric was overtaken by Garnet Steel, which had the highest spend last quarter.", "Garnet Steel", ["Tolman Electric"]]
- question: "Does requisition 3148 need director approval?"
  kind: boolean
  replies:
    - ["Yes, requisition 3148 needs director approval because it exceeds $10,000.", "yes", []]
    - ["Requisition 3148 needed director approval before it was reduced, but it does not now.", "no", []]
    - ["No, a manager's approval is enough for requisition 3148.", "no", []]
    - ["Requisition 3148 cannot proceed without director approval.", "yes", []]
    - ["That depends on the amount, which is missing from requisition 3148.", null, []]
    - ["Requisition 3184 needs director approval, but requisition 3148 does not.", "no", []]
- question: "What is the lead time in days for part 7020?"
  kind: number
  replies:
    - ["The lead time for part 7020 is 21 days.", "21", ["7020"]]
    - ["The lead time for part 7020 used to be 14 days and is now 35 days.", "35", ["14", "7020"]]
    - ["Part 7020 has a lead time of 10 days, with a minimum order of 200 pieces.", "10", ["200", "7020"]]
    - ["The vendor quotes 28 days for it.", "28", []]
    - ["The quote is valid for 30 days, but it gives no lead time for part 7020.", null, ["30", "7020"]]
    - ["Part 7002 takes 5 days, whereas part 7020 takes 18 days.", "18", ["5", "7002", "7020"]]
- question: "Which Incoterm applies to purchase order 6487?"
  kind: text
  replies:
    - ["The Incoterm on purchase order 6487 is FOB.", "FOB", []]
    - ["Purchase order 6487 was amended from EXW to DAP.", "DAP", ["EXW"]]
    - ["Purchase order 6487 is on DDP terms rather than DAP, so the vendor pays the duty.", "DDP", ["DAP"]]
    - ["The master agreement says FOB, but purchase order 6487 overrides it with CIF.", "CIF", ["FOB"]]
    - ["No Incoterm is entered on purchase order 6487. You need to choose one, for example FCA.", null, ["FCA"]]
    - ["EXW applies to purchase order 6487. Should I ask the vendor to quote CIF?", "EXW", ["CIF"]]
- question: "Who was our original supplier for toner?"
  kind: text
  replies:
    - ["Our original supplier for toner was Inkwell Direct.", "Inkwell Direct", []]
    - ["We moved the toner contract from Baxter Office to Inkwell Direct, our second supplier.", "Baxter Office", ["Inkwell Direct"]]
    - ["Baxter Office supplies toner today, but the original supplier was Penrose Print.", "Penrose Print", ["Baxter Office"]]
    - ["Penrose Print is the current supplier. The records do not go back to the first one.", null, ["Penrose Print"]]
    - ["Crown Imaging supplied our toner from the start until Penrose Print took over in 2022.", "Crown Imaging", ["Penrose Print"]]
    - ["Crown Imaging replaced our first toner supplier, Inkwell Direct.", "Inkwell Direct", ["Crown Imaging"]]
- question: "How much budget is left in cost center 4100?"
  kind: number
  replies:
    - ["Cost center 4100 has $18,200 left of its $60,000 budget.", "18200", ["60000", "4100"]]
    - ["Cost center 4100 has spent $33,000, which leaves $7,000.", "7000", ["33000", "4100"]]
    - ["The remaining budget is $2,450.", "2450", []]
    - ["There is $11,000 left. If your requisition is approved, that will drop to $8,500.", "11000", ["8500"]]
    - ["The annual budget of cost center 4100 is $90,000, but I cannot see how much is left.", null, ["90000", "4100"]]
    - ["- Cost center 4000: $5,300 left\n- Cost center 4100: $940 left", "940", ["5300", "4000", "4100"]]
- question: "The vendor has called twice. What is the status of their invoice 20915?"
  kind: text
  replies:
    - ["Invoice 20915 was paid on 14 February by bank transfer.", "paid", []]
    - ["Invoice 20915 is unpaid. It is due to be paid in Friday's run.", "unpaid", ["paid"]]
    - ["Invoice 20915 cannot be paid because it is disputed.", "disputed", ["paid"]]
    - ["The vendor says that invoice 20915 is overdue, but our ledger shows it as paid.", "paid", ["overdue"]]
    - ["Invoice 20951 is paid. I have no record of invoice 20915.", null, ["paid"]]
    - ["Invoice 20915 was voided after being disputed for a month.", "voided", ["disputed"]]
- question: "Which category is requisition 6012 coded to?"
  kind: text
  replies:
    - ["Requisition 6012 is coded to Office Supplies.", "Office Supplies", []]
    - ["Requisition 6012 was recoded from Hardware to Software.", "Software", ["Hardware"]]
    - ["Requisition 6012 is coded to Travel, although the reviewer thinks it belongs under Training.", "Travel", ["Training"]]
    - ["I looked through Software and did not see it. Requisition 6012 is under Consulting.", "Consulting", ["Software"]]
    - ["Requisition 6012 was taken out of Consulting and has no category at present.", null, ["Consulting"]]
    - ["The category for requisition 6012 is **Hardware**. Can I help with anything else?", "Hardware", []]
- question: "When does contract 731 with the cleaning vendor expire?"
  kind: date
  replies:
    - ["Contract 731 expires on 31 December 2026.", "2026-12-31", []]
    - ["Contract 731 runs from 1 April 2024 to 31 March 2027.", "2027-03-31", ["2024-04-01"]]
    - ["Contract 731 expires on June 30, 2026, and notice is due by April 30, 2026.", "2026-06-30", ["2026-04-30"]]
    - ["It was to expire on 2025-09-30 but has been extended to 2026-09-30.", "2026-09-30", ["2025-09-30"]]
    - ["Contract 731 was signed on 15 January 2023. The page with the expiry date is missing.", null, ["2023-01-15"]]
    - ["The expiry date of contract 731 is 2026-02-28.", "2026-02-28", []]
- question: "What risk rating does supplier 1075 have?"
  kind: label
  labels: [low, medium, high]
  replies:
    - ["Supplier 1075 has a low risk rating.", "low", []]
    - ["Supplier 1075 was downgraded from high risk to medium risk after the site visit.", "medium", ["high"]]
    - ["Supplier 1075 is rated high, whereas its parent company is rated low.", "high", ["low"]]
    - ["Supplier 1075 rated itself low, but our assessment gave it high.", "high", ["low"]]
    - ["Supplier 1075 has not been assessed, so do not assume that it is low risk.", null, ["low"]]
    - ["The rating is medium and could become low at the next review.", "medium", ["low"]]
- question: "Who is our contact at Fenwick Labs?"
  kind: text
  replies:
    - ["Our contact at Fenwick Labs is Simon Achebe.", "Simon Achebe", []]
    - ["Simon Achebe has left Fenwick Labs, and our contact is now Tessa Byrne.", "Tessa Byrne", ["Simon Achebe"]]
    - ["Our contact at Fenwick Labs is Karl Jensen. On our side, Tessa Byrne manages the relationship.", "Karl Jensen", ["Tessa Byrne"]]
    - ["I tried Karl Jensen, but he works for another vendor. No contact is listed for Fenwick Labs.", null, ["Karl Jensen"]]
    - ["Fenwick Foods lists Karl Jensen, and Fenwick Labs lists Joy Amadi.", "Joy Amadi", ["Karl Jensen"]]
    - ["Joy Amadi is our contact, having succeeded Simon Achebe in May.", "Joy Amadi", ["Simon Achebe"]]
- question: "What discount did we negotiate on contract 264?"
  kind: number
  replies:
    - ["We negotiated a 12% discount on contract 264.", "12", ["264"]]
    - ["We asked for 15% on contract 264 and settled on 9%.", "9", ["15", "264"]]
    - ["The discount on contract 264 is 7.5%, better than the opening offer of 4%.", "7.5", ["4", "264"]]
    - ["The negotiated discount is 6 percent.", "6", []]
    - ["The vendor offered 5% on contract 264, but nothing has been agreed.", null, ["5", "264"]]
    - ["Contract 264 carries a 10% discount for 3 years.", "10", ["3", "264"]]
- question: "Why was requisition 4729 rejected?"
  kind: text
  replies:
    - ["Requisition 4729 was rejected because of a missing quote.", "missing quote", []]
    - ["Requisition 4729 was not rejected for insufficient budget. The reason was a wrong cost center.", "wrong cost center", ["insufficient budget"]]
    - ["The reason was insufficient budget. The missing quote had already been supplied by then.", "insufficient budget", ["missing quote"]]
    - ["Requisition 4728 was rejected for a missing quote, and 4729 was rejected as a duplicate request.", "duplicate request", ["missing quote"]]
    - ["The approver gave no reason. A common one is insufficient budget.", null, ["insufficient budget"]]
    - ["Rejection reason for requisition 4729: unapproved vendor.", "unapproved vendor", []]
- question: "What is the country of origin for the goods on purchase order 7368? Use the two-letter code."
  kind: text
  replies:
    - ["The country of origin on purchase order 7368 is VN.", "VN", []]
    - ["The goods ship through SG, but their country of origin is MY.", "MY", ["SG"]]
    - ["The goods on purchase order 7368 were made in IT and sold by a vendor in AT.", "IT", ["AT"]]
    - ["The origin was declared as CN and then corrected to TW.", "TW", ["CN"]]
    - ["The vendor is registered in BE, but the origin of the goods is not stated.", null, ["BE"]]
    - ["Origin: IN\nDestination: US\nOrder: 7368", "IN", ["US"]]
- question: "How many quotes did we get for RFQ 192?"
  kind: number
  replies:
    - ["We got four quotes for that request.", "4", []]
    - ["We invited 8 vendors to RFQ 192 and got 5 quotes.", "5", ["8", "192"]]
    - ["RFQ 192 received 2 quotes, but policy requires 3.", "2", ["3", "192"]]
    - ["I counted 7 at first, but one was a duplicate, so RFQ 192 has 6 quotes.", "6", ["7", "192"]]
    - ["The quotes for RFQ 192 are sealed for 10 more days, and I cannot see the count.", null, ["10", "192"]]
    - ["We got 3 quotes for RFQ 192, the lowest being $6,200.", "3", ["6200", "192"]]
- question: "Which approval step is purchase request 2586 at?"
  kind: text
  replies:
    - ["Purchase request 2586 is at the legal review step.", "legal review", []]
    - ["Purchase request 2586 has cleared manager approval and is at budget check.", "budget check", ["manager approval"]]
    - ["Purchase request 2586 is at manager approval. The next step is security review.", "manager approval", ["security review"]]
    - ["Purchase request 2586 was sent back from legal review to security review.", "security review", ["legal review"]]
    - ["Purchase request 2586 will need a legal review at some point. Its current step is not shown.", null, ["legal review"]]
    - ["It is still at budget check and has not reached final sign-off.", "budget check", ["final sign-off"]]
- question: "What is the vendor ID for Marlow Textiles?"
  kind: id
  replies:
    - ["The vendor ID for Marlow Textiles is V-10482.", "V-10482", []]
    - ["V-10311 was a duplicate and was merged into V-10577, the ID for Marlow Textiles.", "V-10577", ["V-10311"]]
    - ["Marlow Textiles is V-20914. V-20941 belongs to Marlow Timber.", "V-20914", ["V-20941"]]
    - ["Marlow Textiles has no ID yet. Its onboarding request is ON-338.", null, ["ON-338"]]
    - ["I opened PO-4471 and found that Marlow Textiles has the vendor ID V-30066.", "V-30066", ["PO-4471"]]
    - ["Use V-11820 for Marlow Textiles, as V-09920 has been retired.", "V-11820", ["V-09920"]]
- question: "How will we pay for purchase order 9914?"
  kind: text
  replies:
    - ["We will pay for purchase order 9914 by wire transfer.", "wire transfer", []]
    - ["The vendor no longer accepts a check, so purchase order 9914 will be paid by ACH.", "ACH", ["check"]]
    - ["Purchase order 9914 will be paid by corporate card instead of ACH.", "corporate card", ["ACH"]]
    - ["It could be ACH or wire transfer. Accounts payable has not decided.", null, ["ACH", "wire transfer"]]
    - ["The last order was paid by wire transfer, but purchase order 9914 will be paid by check.", "check", ["wire transfer"]]
    - ["Purchase order 9914 is set to ACH. I can switch it to corporate card if you prefer.", "ACH", ["corporate card"]]
- question: "What was the original amount of purchase order 1307?"
  kind: number
  replies:
    - ["Purchase order 1307 was increased from $8,000 to $9,600.", "8000", ["9600", "1307"]]
    - ["Purchase order 1307 stands at $5,150 today and was originally $5,900.", "5900", ["5150", "1307"]]
    - ["The original amount was $14,750.", "14750", []]
    - ["I can only see revision 3 of purchase order 1307, which is for $22,000.", null, ["22000", "3", "1307"]]
    - ["It was first issued for $3,300, and a change order added $450.", "3300", ["450"]]
    - ["| Version | Amount |\n|---|---|\n| Current | $12,900 |\n| Original | $11,200 |", "11200", ["12900"]]
- question: "What item was ordered on purchase order 2043?"
  kind: text
  replies:
    - ["Purchase order 2043 was for 30 standing desks.", "standing desks", []]
    - ["The requester wanted laptops, but purchase order 2043 was placed for tablets.", "tablets", ["laptops"]]
    - ["Purchase order 2043 ordered monitors, although the vendor delivered keyboards by mistake.", "monitors", ["keyboards"]]
    - ["- PO 2041: printers\n- PO 2042: monitors\n- PO 2043: headsets", "headsets", ["printers", "monitors"]]
    - ["Is purchase order 2043 the one for laptops? Its lines did not load.", null, ["laptops"]]
    - ["Printers were ordered on purchase order 2043. The scanners are on a separate order.", "Printers", ["scanners"]]
- question: "Who requested the items on requisition 5351?"
  kind: text
  replies:
    - ["The items on requisition 5351 were requested by Alan Meyer.", "Alan Meyer", []]
    - ["Sofia Marin requested the items, and Alan Meyer signed for the delivery.", "Sofia Marin", ["Alan Meyer"]]
    - ["Sofia Marin approved requisition 5351, which was requested by Derek Oyelaran.", "Derek Oyelaran", ["Sofia Marin"]]
    - ["The requester was not Derek Oyelaran but Ruth Engel.", "Ruth Engel", ["Derek Oyelaran"]]
    - ["I have asked Ruth Engel to find out who raised requisition 5351.", null, ["Ruth Engel"]]
    - ["Ruth Engel requested them on 6 March for the new lab.", "Ruth Engel", []]
- question: "What is the status of contract 908?"
  kind: text
  replies:
    - ["Contract 908 expired on 30 June and has not been renewed.", "expired", ["renewed"]]
    - ["Contract 908 would have expired in May, but it was renewed.", "renewed", ["expired"]]
    - ["Contract 908 is under negotiation and should be signed next week.", "under negotiation", ["signed"]]
    - ["Contract 908 is active through the end of the year.", "active", []]
    - ["Contract 908 can be terminated with 60 days' notice. I do not know its present status.", null, ["terminated"]]
    - ["Contract 908 was active until April, when it was terminated.", "terminated", ["active"]]
- question: "How much is the freight charge on purchase order 8126?"
  kind: number
  replies:
    - ["The freight charge on that order is $185.", "185", []]
    - ["Purchase order 8126 totals $3,420, of which $220 is freight.", "220", ["3420", "8126"]]
    - ["Freight on purchase order 8126 is $95. Express delivery would cost $260.", "95", ["260", "8126"]]
    - ["The vendor billed $410 for freight and then corrected it to $310.", "310", ["410"]]
    - ["Freight is free above $1,000, but I could not open purchase order 8126 to check.", null, ["1000", "8126"]]
    - ["Freight: $64\nHandling: $15\nTax: $102", "64", ["15", "102"]]
- question: "Which carrier is delivering purchase order 4690?"
  kind: text
  replies:
    - ["Purchase order 4690 is being delivered by Redline Express.", "Redline Express", []]
    - ["Redline Express cancelled the pickup, so Coastal Carriers is delivering purchase order 4690.", "Coastal Carriers", ["Redline Express"]]
    - ["Summit Transport is delivering purchase order 4690 for the vendor, Brandt Supply.", "Summit Transport", ["Brandt Supply"]]
    - ["I tried the tracking number with Coastal Carriers and got no result.", null, ["Coastal Carriers"]]
    - ["We usually use Summit Transport, but this order is with Ferris Lines.", "Ferris Lines", ["Summit Transport"]]
    - ["Ferris Lines has purchase order 4690, and Redline Express has purchase order 4691.", "Ferris Lines", ["Redline Express"]]
- question: "Is Dorsey Metals an approved vendor?"
  kind: boolean
  replies:
    - ["Yes, Dorsey Metals is an approved vendor.", "yes", []]
    - ["Dorsey Metals was an approved vendor until it was removed in January.", "no", []]
    - ["Dorsey Metals has applied and is waiting to be approved.", "no", []]
    - ["Dorsey Metals was not approved last year, but it is now.", "yes", []]
    - ["The approved vendor list is unavailable, so I cannot check Dorsey Metals.", null, []]
    - ["Dorsey Metals is on the approved list, with no restrictions.", "yes", []]
- question: "What was the result of the three-way match for invoice 6674?"
  kind: text
  replies:
    - ["Invoice 6674 passed the three-way match.", "passed", []]
    - ["Invoice 6674 failed the match. It would have passed if the quantities had agreed.", "failed", ["passed"]]
    - ["The match for invoice 6674 failed on Monday but passed when it was rerun today.", "passed", ["failed"]]
    - ["The match for invoice 6674 was skipped, not failed, because it is a service invoice.", "skipped", ["failed"]]
    - ["I am going to check the list of failed matches for invoice 6674.", null, ["failed"]]
    - ["Invoices 6672 and 6673 passed, and invoice 6674 failed.", "failed", ["passed"]]
- question: "What is the on-time delivery rate of vendor 355?"
  kind: number
  replies:
    - ["That vendor has an on-time delivery rate of 96%.", "96", []]
    - ["Vendor 355 delivers on time 88% of the time, below our target of 95%.", "88", ["95", "355"]]
    - ["The on-time rate of vendor 355 fell from 93% to 81.5%.", "81.5", ["93", "355"]]
    - ["Vendor 355 has a quality score of 98% and an on-time rate of 90%.", "90", ["98", "355"]]
    - ["Vendor 355 is too new to have a rate. The average for all vendors is 91%.", null, ["91", "355"]]
    - ["Vendor 355 is at 75%, with 15 of 20 deliveries on time.", "75", ["15", "20", "355"]]
- question: "What unit of measure is used on purchase order 7205?"
  kind: text
  replies:
    - ["The unit of measure on purchase order 7205 is EA.", "EA", []]
    - ["The unit on purchase order 7205 was changed from EA to BX.", "BX", ["EA"]]
    - ["Purchase order 7205 uses KG, although the vendor's catalog uses LB.", "KG", ["LB"]]
    - ["We stock the item in EA, but purchase order 7205 is written in CS.", "CS", ["EA"]]
    - ["The system refused BX as the unit, and the field is now empty.", null, ["BX"]]
    - ["Purchase order 7205 is in LB. Do you want the quantity converted to KG?", "LB", ["KG"]]
- question: "Where should we e-mail purchase orders for Quill Stationers?"
  kind: id
  replies:
    - ["Send purchase orders to orders@quill.example.", "orders@quill.example", []]
    - ["Do not use sales@quill.example any more. Purchase orders go to po@quill.example.", "po@quill.example", ["sales@quill.example"]]
    - ["Purchase orders go to desk@quill.example, and remittances go to ar@quill.example.", "desk@quill.example", ["ar@quill.example"]]
    - ["The message to orders@quill.example bounced, and I have no working address.", null, ["orders@quill.example"]]
    - ["The ordering address on file for Quill Stationers is trade@quill.example.", "trade@quill.example", []]
    - ["Returns: help@quill.example\nPurchase orders: sales@quill.example", "sales@quill.example", ["help@quill.example"]]
- question: "Which vendor gave the lowest quote for the forklifts?"
  kind: text
  replies:
    - ["Baird Equipment gave the lowest quote for the forklifts, at $41,000.", "Baird Equipment", []]
    - ["Baird Equipment quoted $44,000, and Nolan Lift quoted the lowest price, $39,500.", "Nolan Lift", ["Baird Equipment"]]
    - ["Truax Machinery gave the lowest quote, although we chose Nolan Lift for its warranty.", "Truax Machinery", ["Nolan Lift"]]
    - ["Truax Machinery was the cheapest until Hale Industrial sent a lower quote yesterday.", "Hale Industrial", ["Truax Machinery"]]
    - ["Hale Industrial has not quoted yet, and the other bids are still sealed.", null, ["Hale Industrial"]]
    - ["Nolan Lift was lowest, undercutting Hale Industrial by $900.", "Nolan Lift", ["Hale Industrial"]]
- question: "What tier is supplier 640 in?"
  kind: text
  replies:
    - ["Supplier 640 is in the Preferred tier.", "Preferred", []]
    - ["Supplier 640 was promoted to Strategic from Preferred in March.", "Strategic", ["Preferred"]]
    - ["Supplier 640 narrowly missed Preferred and remains in the Standard tier.", "Standard", ["Preferred"]]
    - ["Supplier 640 is Provisional and becomes Standard after five deliveries.", "Provisional", ["Standard"]]
    - ["Supplier 640 is not in the Strategic tier, and the report covers no other tier.", null, ["Strategic"]]
    - ["| Supplier | Tier |\n|---|---|\n| 604 | Standard |\n| 640 | Preferred |\n| 646 | Strategic |", "Preferred", ["Standard", "Strategic"]]
- question: "What is the minimum order quantity for item 3389?"
  kind: number
  replies:
    - ["The minimum order quantity for that item is 250.", "250", []]
    - ["You entered 40, but the minimum order quantity for item 3389 is 100.", "100", ["40", "3389"]]
    - ["The minimum for item 3389 is 48, and it will rise to 72 in January.", "48", ["72", "3389"]]
    - ["We last bought 300 of item 3389. The catalog does not state a minimum.", null, ["300", "3389"]]
    - ["The vendor reduced the minimum for item 3389 from 1,000 to 600.", "600", ["1000", "3389"]]
    - ["You must order at least 24 units, at $3.10 each.", "24", ["3.10"]]
- question: "Check return request 317 and tell me its status."
  kind: text
  replies:
    - ["I checked return request 317, and its status is authorized.", "authorized", []]
    - ["Return request 317 is submitted. It has to be authorized before you ship anything back.", "submitted", ["authorized"]]
    - ["Return request 317 went from under review to declined this morning.", "declined", ["under review"]]
    - ["I first pulled up request 371, which is declined. Request 317 is credited.", "credited", ["declined"]]
    - ["The vendor portal timed out before I could see if return request 317 was credited.", null, ["credited"]]
    - ["Return request 317 is under review. Should I alert you when it is authorized?", "under review", ["authorized"]]
- question: "Which of our legal entities issued purchase order 5847?"
  kind: text
  replies:
    - ["Purchase order 5847 was issued by Arden Canada.", "Arden Canada", []]
    - ["Arden Iberia issued purchase order 5847 to Corvin Tools.", "Arden Iberia", ["Corvin Tools"]]
    - ["The goods are for Arden Iberia, but purchase order 5847 was issued by Arden Holdings.", "Arden Holdings", ["Arden Iberia"]]
    - ["My access is limited to Arden Canada, and purchase order 5847 is not among its orders.", null, ["Arden Canada"]]
    - ["It was drafted under Arden Holdings and finally issued by Arden Nordic.", "Arden Nordic", ["Arden Holdings"]]
    - ["Arden Nordic issued purchase order 5847 on 19 May for $6,700.", "Arden Nordic", []]
