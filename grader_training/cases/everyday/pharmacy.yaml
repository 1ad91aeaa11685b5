# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of prescription 60412?"
  kind: text
  replies:
    - ["Prescription 60412 is ready for pickup at the front counter.", "ready for pickup", []]
    - ["Prescription 60412 was on hold this morning and has now been filled.", "filled", ["on hold"]]
    - ["Prescription 60412 is on hold and will be filled after the prescriber calls back.", "on hold", ["filled"]]
    - ["Prescription 60412 was filled on Monday but was later returned to stock.", "returned to stock", ["filled"]]
    - ["I cannot find prescription 60412, so I cannot say whether it has been filled.", null, ["filled"]]
    - ["Prescription 60412 is expired, while prescription 60421 is active.", "expired", ["active"]]
- question: "How many refills are left on prescription 33875?"
  kind: number
  replies:
    - ["Prescription 33875 has 2 refills left.", "2", ["33875"]]
    - ["Prescription 33875 was written with 5 refills, and 1 is left.", "1", ["5", "33875"]]
    - ["You have 3 refills left, each for 90 tablets.", "3", ["90"]]
    - ["There are 0 refills left on prescription 33875. Shall I ask your doctor for 6 more?", "0", ["6", "33875"]]
    - ["Prescription 33857 has 4 refills left, but I found nothing under 33875.", null, ["4", "33857", "33875"]]
    - ["Four refills remain on that prescription.", "4", []]
- question: "Which medication is prescription 71209 for?"
  kind: text
  replies:
    - ["Prescription 71209 is for metformin.", "metformin", []]
    - ["The prescriber changed prescription 71209 from lisinopril to losartan.", "losartan", ["lisinopril"]]
    - ["Prescription 71209 is for atorvastatin, which replaced simvastatin in March.", "atorvastatin", ["simvastatin"]]
    - ["Prescription 71209 is for hydralazine, not hydroxyzine.", "hydralazine", ["hydroxyzine"]]
    - ["The patient also takes metformin, but the drug name on prescription 71209 is illegible.", null, ["metformin"]]
    - ["| Rx | Medication |\n|---|---|\n| 71207 | Omeprazole |\n| 71208 | Sertraline |\n| 71209 | Amlodipine |", "Amlodipine", ["Omeprazole", "Sertraline"]]
- question: "Who wrote prescription 48830?"
  kind: text
  replies:
    - ["Prescription 48830 was written by Dr. Anita Bose on 3 May.", "Anita Bose", []]
    - ["Dr. Paul Kerr wrote prescription 48830 for Martha Ellis.", "Paul Kerr", ["Martha Ellis"]]
    - ["The patient's usual doctor is Dr. Paul Kerr, but prescription 48830 was written by Dr. Lucia Ferro.", "Lucia Ferro", ["Paul Kerr"]]
    - ["Prescription 48830 was phoned in by nurse Jill Tate and written by Dr. Sam Okoro.", "Sam Okoro", ["Jill Tate"]]
    - ["Dr. Anita Bose's office says that she did not write prescription 48830.", null, ["Anita Bose"]]
    - ["Prescriber: Dr. Lucia Ferro\nPharmacist: Neil Draper\nRx: 48830", "Lucia Ferro", ["Neil Draper"]]
- question: "What dose, in mg, is on prescription 25096 now?"
  kind: number
  replies:
    - ["The dose on prescription 25096 was increased from 10 mg to 20 mg.", "20", ["10", "25096"]]
    - ["The dose on prescription 25096 is 50 mg, reduced from 100 mg.", "50", ["100", "25096"]]
    - ["The prescribed dose is 25 mg.", "25", []]
    - ["The dose is 5 mg for now. The prescriber plans to raise it to 7.5 mg next month.", "5", ["7.5"]]
    - ["The handwriting could mean 15 mg or 75 mg, so we have called the prescriber.", null, ["15", "75"]]
    - ["Prescription 25096 is for 30 tablets at a dose of 40 mg.", "40", ["30", "25096"]]
- question: "What is the stock status of amoxicillin suspension?"
  kind: text
  replies:
    - ["Amoxicillin suspension is in stock.", "in stock", []]
    - ["Amoxicillin suspension was out of stock last week and is now in stock.", "in stock", ["out of stock"]]
    - ["Amoxicillin suspension is backordered. We expect it to be in stock on Friday.", "backordered", ["in stock"]]
    - ["The capsules are in stock, but the suspension is out of stock.", "out of stock", ["in stock"]]
    - ["The inventory system is offline, so I cannot confirm that it is in stock.", null, ["in stock"]]
    - ["Amoxicillin suspension is on order; it has not been discontinued.", "on order", ["discontinued"]]
- question: "At which branch can I pick up prescription 90534?"
  kind: text
  replies:
    - ["You can pick up prescription 90534 at the Elm Street branch.", "Elm Street", []]
    - ["Prescription 90534 was transferred from Elm Street to Riverside, so pick it up there.", "Riverside", ["Elm Street"]]
    - ["Please go to the Hillcrest branch, because Riverside is closed today.", "Hillcrest", ["Riverside"]]
    - ["I checked Hillcrest first and found nothing. Prescription 90534 is waiting at Northgate.", "Northgate", ["Hillcrest"]]
    - ["Prescription 90534 is not at Northgate. Which branch did your doctor send it to?", null, ["Northgate"]]
    - ["Prescription 90534 is at Riverside. Would you like it moved to Elm Street?", "Riverside", ["Elm Street"]]
- question: "What is the copay for prescription 17763?"
  kind: number
  replies:
    - ["The copay for prescription 17763 is $15.", "15", ["17763"]]
    - ["The full price is $184, the plan pays $159, and your copay is $25.", "25", ["184", "159"]]
    - ["Your copay is $10. The brand version would cost you $45.", "10", ["45"]]
    - ["The copay for prescription 17763 was $30 last year and is $35 now.", "35", ["30", "17763"]]
    - ["The cash price is $62, but I will not know the copay until the claim is processed.", null, ["62"]]
    - ["Your copay comes to $7.50, payable at pickup.", "7.50", []]
- question: "What happened to refill request 5128?"
  kind: text
  replies:
    - ["Refill request 5128 was approved this morning.", "approved", []]
    - ["Refill request 5128 was denied. It cannot be approved until you have a checkup.", "denied", ["approved"]]
    - ["Refill request 5128 was denied on Monday, but the doctor reconsidered and approved it.", "approved", ["denied"]]
    - ["Refill request 5128 has been neither approved nor denied. It is pending.", "pending", ["approved", "denied"]]
    - ["Most refill requests are approved within two days. I cannot see request 5128.", null, ["approved"]]
    - ["Refill request 5128 was cancelled while it was still pending.", "cancelled", ["pending"]]
- question: "When is the next refill of prescription 82241 due?"
  kind: date
  replies:
    - ["The next refill of prescription 82241 is due on 18 March 2025.", "2025-03-18", []]
    - ["It was last filled on 4 April 2025, so the next refill is due on 4 May 2025.", "2025-05-04", ["2025-04-04"]]
    - ["The next refill is due on July 9, 2025, and the prescription expires on January 9, 2026.", "2025-07-09", ["2026-01-09"]]
    - ["Prescription 82241 was discontinued on 2025-02-11, so no refill is due.", null, ["2025-02-11"]]
    - ["The refill date moved from 2025-06-02 to 2025-06-12 after the dose change.", "2025-06-12", ["2025-06-02"]]
    - ["Your next refill is due on 27 August 2025. I can set a reminder.", "2025-08-27", []]
- question: "What dosage form was dispensed for prescription 39058?"
  kind: text
  replies:
    - ["Prescription 39058 was dispensed as tablets.", "tablets", []]
    - ["Prescription 39058 was written for tablets, but capsules were dispensed with the prescriber's consent.", "capsules", ["tablets"]]
    - ["We dispensed the oral solution because the patient cannot swallow capsules.", "oral solution", ["capsules"]]
    - ["The cream was out of stock, so prescription 39058 was dispensed as an ointment.", "ointment", ["cream"]]
    - ["The drug comes as a cream or a gel. Prescription 39058 has not been dispensed yet.", null, ["cream", "gel"]]
    - ["A gel was dispensed for prescription 39058 rather than an ointment.", "gel", ["ointment"]]
- question: "Which pharmacist verified prescription 56617?"
  kind: text
  replies:
    - ["Prescription 56617 was verified by Olivia Chen at 10:42.", "Olivia Chen", []]
    - ["Mark Duffy filled prescription 56617, and Rania Saleh verified it.", "Rania Saleh", ["Mark Duffy"]]
    - ["George Pappas verified prescription 56617 after Olivia Chen's shift ended.", "George Pappas", ["Olivia Chen"]]
    - ["Rania Saleh is on duty, but nobody has verified prescription 56617 yet.", null, ["Rania Saleh"]]
    - ["I told you George Pappas, but the audit trail shows that Olivia Chen verified it.", "Olivia Chen", ["George Pappas"]]
    - ["- Rx 56617: verified by Mark Duffy\n- Rx 56618: verified by George Pappas", "Mark Duffy", ["George Pappas"]]
- question: "How many bottles of item 4406 do we have on hand?"
  kind: number
  replies:
    - ["We have 37 bottles of item 4406 on hand.", "37", ["4406"]]
    - ["There are 12 bottles on hand and 48 on order.", "12", ["48"]]
    - ["The system showed 20 bottles of item 4406, but today's count found 17.", "17", ["20", "4406"]]
    - ["The reorder point for item 4406 is 15 bottles. The on-hand count is unavailable.", null, ["15", "4406"]]
    - ["We have nine bottles on hand.", "9", []]
    - ["We hold 8 bottles in the dispensary and 22 in the back room, for 30 on hand.", "30", ["8", "22"]]
- question: "Which drug allergy is recorded for patient 2281?"
  kind: text
  replies:
    - ["Patient 2281 has a recorded allergy to penicillin.", "penicillin", []]
    - ["The penicillin allergy was removed after testing. The only one now recorded for patient 2281 is codeine.", "codeine", ["penicillin"]]
    - ["Patient 2281 is allergic to aspirin and tolerates acetaminophen.", "aspirin", ["acetaminophen"]]
    - ["Patient 2218 is allergic to codeine, and patient 2281 is allergic to sulfa.", "sulfa", ["codeine"]]
    - ["I searched the profile of patient 2281 for penicillin and got an access error.", null, ["penicillin"]]
    - ["The recorded allergy is to morphine, not to ibuprofen.", "morphine", ["ibuprofen"]]
- question: "What is the status of prior authorization 7093?"
  kind: text
  replies:
    - ["Prior authorization 7093 is under review by the insurer.", "under review", []]
    - ["Prior authorization 7093 is approved, after being denied once in April.", "approved", ["denied"]]
    - ["Prior authorization 7093 was approved for one year and has now expired.", "expired", ["approved"]]
    - ["The clinic said that it was approved, but the insurer lists prior authorization 7093 as denied.", "denied", ["approved"]]
    - ["If prior authorization 7093 is denied, you can appeal. I do not have its status.", null, ["denied"]]
    - ["Prior authorization 7093 is pending. We will text you when it is approved.", "pending", ["approved"]]
- question: "What route code is on order 14472?"
  kind: text
  replies:
    - ["The route code on order 14472 is PO.", "PO", []]
    - ["The route on order 14472 was switched from IV to PO this morning.", "PO", ["IV"]]
    - ["Order 14472 has the route IM, not IV.", "IM", ["IV"]]
    - ["Order 14472 is IV at present. The team may change it to PO tomorrow.", "IV", ["PO"]]
    - ["The route on order 14472 is blank. The previous order was SC.", null, ["SC"]]
    - ["Order 14471 is IM, and order 14472 is SC.", "SC", ["IM"]]
- question: "What is the days' supply on prescription 67320?"
  kind: number
  replies:
    - ["That prescription is a 30-day supply.", "30", []]
    - ["Prescription 67320 is for 180 tablets, which is a 90-day supply.", "90", ["180", "67320"]]
    - ["The supply on prescription 67320 is 28 days, since the plan refused 84.", "28", ["84", "67320"]]
    - ["The quantity on prescription 67320 is 60, but the days' supply was not entered.", null, ["60", "67320"]]
    - ["It was entered as 10 days and corrected to 14 days.", "14", ["10"]]
    - ["Prescription 67320 covers 7 days at 3 capsules a day.", "7", ["3", "67320"]]
- question: "Which lot was used to fill prescription 29981?"
  kind: id
  replies:
    - ["Prescription 29981 was filled from lot LT-8841.", "LT-8841", []]
    - ["Prescription 29981 was filled from lot LT-9012, not from the recalled lot LT-8977.", "LT-9012", ["LT-8977"]]
    - ["Lot LT-8841 had run out, so we used lot LT-8902.", "LT-8902", ["LT-8841"]]
    - ["Lot LT-9012 is on the shelf now, but no lot was recorded for that fill.", null, ["LT-9012"]]
    - ["Rx: 29981\nLot: KB-2207\nBin: A-14", "KB-2207", ["A-14"]]
    - ["The dispensing record gives the lot as KB-2260.", "KB-2260", []]
- question: "Which wholesaler supplies our insulin?"
  kind: text
  replies:
    - ["Our insulin is supplied by Medway Distribution.", "Medway Distribution", []]
    - ["Our insulin used to come from Medway Distribution and now comes from Carrow Pharma.", "Carrow Pharma", ["Medway Distribution"]]
    - ["Ellison Drug supplies our insulin, and Carrow Pharma supplies our vaccines.", "Ellison Drug", ["Carrow Pharma"]]
    - ["I searched the Ellison Drug invoices for insulin and found none.", null, ["Ellison Drug"]]
    - ["Our insulin is made by Norvale Biologics and supplied to us by Pinecrest Wholesale.", "Pinecrest Wholesale", ["Norvale Biologics"]]
    - ["Carrow Pharma supplies it until June, when the contract passes to Pinecrest Wholesale.", "Carrow Pharma", ["Pinecrest Wholesale"]]
- question: "How often does the label on prescription 45506 say to take it?"
  kind: text
  replies:
    - ["The label on prescription 45506 says to take it twice daily.", "twice daily", []]
    - ["The old label said twice daily, but the current label says once daily.", "once daily", ["twice daily"]]
    - ["The label on prescription 45506 says once weekly, not once daily.", "once weekly", ["once daily"]]
    - ["Prescription 45506 is labelled every 8 hours. Your other prescription is labelled every 12 hours.", "every 8 hours", ["every 12 hours"]]
    - ["This drug is often taken once daily, but I cannot see your label. Please ask the pharmacist.", null, ["once daily"]]
    - ["You mentioned three times daily, but the label reads every 12 hours.", "every 12 hours", ["three times daily"]]
- question: "Is prescription 11948 ready for pickup?"
  kind: boolean
  replies:
    - ["Yes, prescription 11948 is ready for pickup.", "yes", []]
    - ["Prescription 11948 is almost ready, but the pharmacist still has to check it.", "no", []]
    - ["Prescription 11948 was not ready this morning, but it is ready now.", "yes", []]
    - ["Prescription 11948 will be ready for pickup tomorrow, not today.", "no", []]
    - ["Please give me your date of birth so that I can check if it is ready.", null, []]
    - ["Prescription 11948 is ready, and there is no charge.", "yes", []]
- question: "How many tablets were dispensed on prescription 73315?"
  kind: number
  replies:
    - ["Prescription 73315 was written for 90 tablets, but only 30 were dispensed.", "30", ["90", "73315"]]
    - ["We dispensed 14 tablets on prescription 73315 and still owe 46.", "14", ["46", "73315"]]
    - ["Sixty tablets were dispensed on Tuesday.", "60", []]
    - ["We dispensed 28 tablets of 500 mg each.", "28", ["500"]]
    - ["The prescriber ordered 56 tablets. I cannot open the dispensing record.", null, ["56"]]
    - ["| Rx | Tablets dispensed |\n|---|---|\n| 73313 | 20 |\n| 73315 | 120 |", "120", ["20", "73315", "73313"]]
- question: "In which state is the prescriber of prescription 50872 licensed?"
  kind: text
  replies:
    - ["The prescriber of prescription 50872 is licensed in WA.", "WA", []]
    - ["The patient lives in ID, but the prescriber is licensed in OR.", "OR", ["ID"]]
    - ["The prescriber is licensed in HI. Her CA license lapsed in 2021.", "HI", ["CA"]]
    - ["I searched the OK registry without a match and then found the license in AR.", "AR", ["OK"]]
    - ["Prescription 50872 was filled in ME, but the prescriber's license is not on file.", null, ["ME"]]
    - ["He is licensed in IN and has only applied for a license in MI.", "IN", ["MI"]]
- question: "Who is the primary insurer for patient 6650?"
  kind: text
  replies:
    - ["The primary insurer for patient 6650 is Bluefield Health.", "Bluefield Health", []]
    - ["Patient 6650 has Corbin Mutual as primary and Bluefield Health as secondary.", "Corbin Mutual", ["Bluefield Health"]]
    - ["Coverage with Corbin Mutual ended in December, and the primary insurer is now Avery Care.", "Avery Care", ["Corbin Mutual"]]
    - ["Avery Care says that patient 6650 is not a member. We have no other insurer on file.", null, ["Avery Care"]]
    - ["Secondary: Avery Care\nPrimary: Lakeland Benefit", "Lakeland Benefit", ["Avery Care"]]
    - ["Lakeland Benefit is the primary insurer. Should I remove the old Corbin Mutual card?", "Lakeland Benefit", ["Corbin Mutual"]]
- question: "What was the previous dose on prescription 38147, before the change?"
  kind: number
  replies:
    - ["The dose on prescription 38147 was changed from 75 mcg to 88 mcg.", "75", ["88", "38147"]]
    - ["The dose is now 150 mg; previously it was 300 mg.", "300", ["150"]]
    - ["The previous dose was 12.5 mg.", "12.5", []]
    - ["Prescription 38147 shows the current dose of 20 mg but no earlier dose.", null, ["20", "38147"]]
    - ["The patient took 5 mg until 2 June, when the doctor prescribed 10 mg.", "5", ["10", "2"]]
    - ["The new 60 mg dose replaced the 30 mg dose.", "30", ["60"]]
- question: "Where is item 8873 stored?"
  kind: text
  replies:
    - ["Item 8873 is stored in the refrigerator.", "refrigerator", []]
    - ["Item 8873 is stored in the refrigerator and must never go in the freezer.", "refrigerator", ["freezer"]]
    - ["Item 8873 was moved from the front shelf to the safe in January.", "safe", ["front shelf"]]
    - ["The diluent is in the refrigerator, but item 8873 itself is in the freezer.", "freezer", ["refrigerator"]]
    - ["Staff looked in the safe for item 8873 and did not find it.", null, ["safe"]]
    - ["Item 8873 is kept in the stockroom while the front shelf is being repaired.", "stockroom", ["front shelf"]]
- question: "What is the delivery status of mail order 20264?"
  kind: text
  replies:
    - ["Mail order 20264 was delivered on Saturday at 11:15.", "delivered", []]
    - ["Mail order 20264 is in transit and should be delivered on Thursday.", "in transit", ["delivered"]]
    - ["Mail order 20264 could not be delivered and was returned to the pharmacy.", "returned", ["delivered"]]
    - ["Mail order 20264 was reported lost, but it turned up and has been delivered.", "delivered", ["lost"]]
    - ["There is no tracking for mail order 20264, so I do not know if it has shipped.", null, ["shipped"]]
    - ["Mail order 20264 is packed but not yet shipped.", "packed", ["shipped"]]
- question: "Which drug did we dispense most often in March?"
  kind: text
  replies:
    - ["Atorvastatin was dispensed most often in March, with 412 fills.", "Atorvastatin", []]
    - ["Levothyroxine was dispensed most often in March, just ahead of atorvastatin.", "Levothyroxine", ["atorvastatin"]]
    - ["Amoxicillin led in February, but lisinopril was the most dispensed in March.", "lisinopril", ["Amoxicillin"]]
    - ["March fills:\n1. Metformin: 390\n2. Amlodipine: 344\n3. Omeprazole: 301", "Metformin", ["Amlodipine", "Omeprazole"]]
    - ["Insulin brought in the most revenue, but I have no fill counts for March.", null, ["Insulin"]]
    - ["Metformin was second in March, behind amlodipine.", "amlodipine", ["Metformin"]]
- question: "When does lot 5521 expire?"
  kind: date
  replies:
    - ["Lot 5521 expires on 31 October 2026.", "2026-10-31", []]
    - ["Lot 5521 was manufactured on 2024-05-01 and expires on 2026-04-30.", "2026-04-30", ["2024-05-01"]]
    - ["Lot 5521 expires on 30 June 2026, and lot 5522 expires on 31 August 2026.", "2026-06-30", ["2026-08-31"]]
    - ["We received lot 5521 on March 3, 2025. Its expiry date was never entered.", null, ["2025-03-03"]]
    - ["The carton says 31 January 2026, but the manufacturer extended the expiry to 31 July 2026.", "2026-07-31", ["2026-01-31"]]
    - ["The expiry date of lot 5521 is November 30, 2027.", "2027-11-30", []]
- question: "What is the reorder point for item 1938?"
  kind: number
  replies:
    - ["The reorder point for that item is 40 units.", "40", []]
    - ["Item 1938 has 65 units in stock and a reorder point of 25.", "25", ["65", "1938"]]
    - ["The reorder point for item 1938 is 10, and the reorder quantity is 50.", "10", ["50", "1938"]]
    - ["We raised the reorder point from 30 to 80 for the flu season.", "80", ["30"]]
    - ["Item 1938 has no reorder point. I would suggest 20.", null, ["20", "1938"]]
    - ["The reorder point remains 16, because the change to 24 was not saved.", "16", ["24"]]
- question: "How is drug 3027 classed on the formulary?"
  kind: label
  labels: [generic, brand, specialty, excluded]
  replies:
    - ["Drug 3027 is classed as generic on the formulary.", "generic", []]
    - ["Drug 3027 is classed as brand, and no generic is available.", "brand", ["generic"]]
    - ["Drug 3027 moved from brand to specialty on 1 January.", "specialty", ["brand"]]
    - ["Drug 3027 is excluded this year, although it was listed as specialty last year.", "excluded", ["specialty"]]
    - ["I only checked the specialty list, and drug 3027 is not on it.", null, ["specialty"]]
    - ["Drug 3072 is excluded, but drug 3027 is generic.", "generic", ["excluded"]]
- question: "Who picked up prescription 64429?"
  kind: text
  replies:
    - ["Prescription 64429 was picked up by Harold Finch on Friday.", "Harold Finch", []]
    - ["Nina Alvarez picked up prescription 64429 on behalf of Rosa Alvarez.", "Nina Alvarez", ["Rosa Alvarez"]]
    - ["The prescription is for Harold Finch, and it was collected by his carer, Joan Mills.", "Joan Mills", ["Harold Finch"]]
    - ["Joan Mills is authorized to collect prescription 64429, but it is still in the bin.", null, ["Joan Mills"]]
    - ["Our technician Kyle Brand handed prescription 64429 to Edith Moore.", "Edith Moore", ["Kyle Brand"]]
    - ["The signature log shows that Rosa Alvarez picked it up, not Edith Moore.", "Rosa Alvarez", ["Edith Moore"]]
- question: "What was the insurer's reason for rejecting claim 9186?"
  kind: text
  replies:
    - ["Claim 9186 was rejected with the reason refill too soon.", "refill too soon", []]
    - ["I expected refill too soon, but the reason on claim 9186 is coverage terminated.", "coverage terminated", ["refill too soon"]]
    - ["The reason for claim 9186 is invalid member ID. Claim 9168 was the one with coverage terminated.", "invalid member ID", ["coverage terminated"]]
    - ["The reason was not invalid member ID. It was quantity limit exceeded.", "quantity limit exceeded", ["invalid member ID"]]
    - ["The insurer sent no reason for claim 9186. I will ask whether it was refill too soon.", null, ["refill too soon"]]
    - ["The insurer gave drug not covered as the reason for rejecting claim 9186.", "drug not covered", []]
- question: "How many prescriptions did store 214 fill yesterday?"
  kind: number
  replies:
    - ["Store 214 filled 326 prescriptions yesterday.", "326", ["214"]]
    - ["Store 214 received 350 prescriptions yesterday and filled 298.", "298", ["350", "214"]]
    - ["It filled 187 yesterday, compared with 240 the day before.", "187", ["240"]]
    - ["Store 214 averages 275 a day, but yesterday's total has not been posted.", null, ["275", "214"]]
    - ["The store filled 305 prescriptions: 110 new ones and 195 refills.", "305", ["110", "195"]]
    - ["Yesterday's total was 261 prescriptions.", "261", []]
- question: "What is the new prescription number after the renewal?"
  kind: id
  replies:
    - ["The new prescription number is RX-704418.", "RX-704418", []]
    - ["RX-611902 was closed and renewed as RX-705530.", "RX-705530", ["RX-611902"]]
    - ["Your new number is RX-706214. Please stop using RX-598007.", "RX-706214", ["RX-598007"]]
    - ["The renewal of RX-611902 has not come through, so there is no new number.", null, ["RX-611902"]]
    - ["Old number: RX-640055\nNew number: RX-707781", "RX-707781", ["RX-640055"]]
    - ["It was renewed under RX-708106 this afternoon.", "RX-708106", []]
- question: "Who manufactured the tablets in prescription 87702?"
  kind: text
  replies:
    - ["The tablets in prescription 87702 were manufactured by Selby Labs.", "Selby Labs", []]
    - ["Your last fill came from Selby Labs, but these tablets were made by Orrin Generics.", "Orrin Generics", ["Selby Labs"]]
    - ["The tablets were manufactured by Talbot Pharma and repackaged by Dunmore Health.", "Talbot Pharma", ["Dunmore Health"]]
    - ["We stock tablets from both Orrin Generics and Talbot Pharma, and I cannot tell which you received.", null, ["Orrin Generics", "Talbot Pharma"]]
    - ["The recall affects only Talbot Pharma. Your tablets were manufactured by Selby Labs.", "Selby Labs", ["Talbot Pharma"]]
    - ["Orrin Generics made them. I can order the Selby Labs version next time if you like.", "Orrin Generics", ["Selby Labs"]]
- question: "Which medication was patient 4097 taking before the switch?"
  kind: text
  replies:
    - ["Patient 4097 was switched from warfarin to apixaban.", "warfarin", ["apixaban"]]
    - ["Patient 4097 now takes escitalopram and was taking sertraline before the switch.", "sertraline", ["escitalopram"]]
    - ["Before the switch, patient 4097 was taking omeprazole.", "omeprazole", []]
    - ["Patient 4097 takes losartan now. The earlier drug was filled elsewhere and is not in our records.", null, ["losartan"]]
    - ["Rosuvastatin was prescribed in place of pravastatin, which the patient had taken for two years.", "pravastatin", ["Rosuvastatin"]]
    - ["The patient took atenolol until May and has taken metoprolol since.", "atenolol", ["metoprolol"]]
- question: "What is the cash price of item 6215?"
  kind: number
  replies:
    - ["The cash price is $23.99.", "23.99", []]
    - ["Item 6215 costs $12 with insurance, and its cash price is $58.", "58", ["12", "6215"]]
    - ["The cash price of item 6215 is $41, down from $49.", "41", ["49", "6215"]]
    - ["Our cost for item 6215 is $8.20, but no cash price has been set.", null, ["8.20", "6215"]]
    - ["Item 6215 has a cash price of $17.25 for 30 tablets.", "17.25", ["30", "6215"]]
    - ["The shelf tag of $19 is out of date. The cash price is $21.", "21", ["19"]]
- question: "We got a notice from the supplier today. What is the status of lot 7746?"
  kind: text
  replies:
    - ["Lot 7746 has been recalled by the manufacturer.", "recalled", []]
    - ["Lot 7746 is quarantined, but it has not been recalled.", "quarantined", ["recalled"]]
    - ["Lot 7746 was quarantined on Tuesday and released today after testing.", "released", ["quarantined"]]
    - ["Lot 7746 is quarantined and will be destroyed next week.", "quarantined", ["destroyed"]]
    - ["The notice says that lot 7764 is recalled. I have no information about lot 7746.", null, ["recalled"]]
    - ["| Lot | Status |\n|---|---|\n| 7744 | Recalled |\n| 7745 | Expired |\n| 7746 | Available |", "Available", ["Recalled", "Expired"]]
- question: "How does patient 1573 want to receive refill reminders?"
  kind: text
  replies:
    - ["Patient 1573 wants to receive refill reminders by text message.", "text message", []]
    - ["Patient 1573 changed the reminder preference from phone call to email.", "email", ["phone call"]]
    - ["Patient 1573 wants a phone call and has opted out of email.", "phone call", ["email"]]
    - ["Receipts go by email, but refill reminders go by text message.", "text message", ["email"]]
    - ["Patient 1573 has not stated a preference. Should I select text message?", null, ["text message"]]
    - ["The patient prefers a letter to a phone call for refill reminders.", "letter", ["phone call"]]
- question: "Is patient 8304 enrolled in automatic refills?"
  kind: boolean
  replies:
    - ["Yes, patient 8304 has been enrolled in automatic refills since May.", "yes", []]
    - ["Patient 8304 was enrolled in automatic refills but opted out last month.", "no", []]
    - ["Patient 8304 is not enrolled. Would you like me to set that up?", "no", []]
    - ["Her husband is not enrolled, but patient 8304 is.", "yes", []]
    - ["I will look up whether patient 8304 is enrolled in automatic refills.", null, []]
    - ["Patient 8304 is eligible for automatic refills but has never signed up.", "no", []]
- question: "What temperature in Celsius did refrigerator 2 read this morning?"
  kind: number
  replies:
    - ["Refrigerator 2 read 4.5 degrees this morning.", "4.5", ["2"]]
    - ["Refrigerator 2 read 9 degrees this morning, above the limit of 8.", "9", ["8", "2"]]
    - ["It read 7 degrees last night and 5 degrees this morning.", "5", ["7"]]
    - ["No reading was logged this morning. Yesterday's reading was 3.8 degrees.", null, ["3.8"]]
    - ["Refrigerator 1 read 6.1 degrees, and refrigerator 2 read 3.4 degrees.", "3.4", ["6.1"]]
    - ["This morning's reading was 5.2 degrees Celsius.", "5.2", []]
- question: "Which ward is medication order 30518 going to?"
  kind: text
  replies:
    - ["Medication order 30518 is going to Cardiology.", "Cardiology", []]
    - ["Medication order 30518 was written in Emergency and is going to Orthopedics.", "Orthopedics", ["Emergency"]]
    - ["Medication order 30518 is going to Oncology, since the patient has left Cardiology.", "Oncology", ["Cardiology"]]
    - ["Pediatrics says that order 30518 is not theirs, and the order names no ward.", null, ["Pediatrics"]]
    - ["The label said Maternity in error. Order 30518 is going to Pediatrics.", "Pediatrics", ["Maternity"]]
    - ["Order 30518 goes to Maternity, and order 30519 goes to Oncology.", "Maternity", ["Oncology"]]
- question: "Which pharmacy was prescription 22690 transferred to?"
  kind: text
  replies:
    - ["Prescription 22690 was transferred to Greenway Pharmacy on 9 June.", "Greenway Pharmacy", []]
    - ["Prescription 22690 was transferred from Greenway Pharmacy to Holt Drug.", "Holt Drug", ["Greenway Pharmacy"]]
    - ["Bayside Chemist received prescription 22690 from Holt Drug.", "Bayside Chemist", ["Holt Drug"]]
    - ["Bayside Chemist requested prescription 22690, but it has not been transferred anywhere.", null, ["Bayside Chemist"]]
    - ["You asked for Holt Drug, but it has closed, so we sent the prescription to Corner Apothecary.", "Corner Apothecary", ["Holt Drug"]]
    - ["It went to Corner Apothecary. Do you need their phone number?", "Corner Apothecary", []]
- question: "How many minutes is the wait for a new prescription right now?"
  kind: number
  replies:
    - ["The wait for a new prescription is 20 minutes right now.", "20", []]
    - ["The wait is usually 15 minutes, but right now it is 45 minutes.", "45", ["15"]]
    - ["The wait is 25 minutes, with 6 people ahead of you.", "25", ["6"]]
    - ["Refills take 10 minutes, and new prescriptions take 35 minutes at the moment.", "35", ["10"]]
    - ["I have no live wait time. You can call extension 12 to ask.", null, ["12"]]
    - ["It is 30 minutes now and should fall to 10 after lunch.", "30", ["10"]]
- question: "Which vaccine is appointment 3862 booked for?"
  kind: text
  replies:
    - ["Appointment 3862 is booked for the shingles vaccine.", "shingles", []]
    - ["Appointment 3862 was booked for influenza and then changed to tetanus.", "tetanus", ["influenza"]]
    - ["Appointment 3862 is for the influenza vaccine. Would you like to add shingles?", "influenza", ["shingles"]]
    - ["The patient had the tetanus vaccine last year. Appointment 3862 is for hepatitis B.", "hepatitis B", ["tetanus"]]
    - ["I looked at the influenza clinic list, and appointment 3862 is not there.", null, ["influenza"]]
    - ["It is for the typhoid vaccine only, as the rabies vaccine is unavailable.", "typhoid", ["rabies"]]
- question: "Which bin holds the bag for prescription 95140?"
  kind: id
  replies:
    - ["The bag for prescription 95140 is in bin C-12.", "C-12", []]
    - ["The bag was moved from bin C-12 to bin F-03.", "F-03", ["C-12"]]
    - ["Prescription 95140 is in bin B-27, next to bin B-28.", "B-27", ["B-28"]]
    - ["We checked bin F-03, and the bag was not in it.", null, ["F-03"]]
    - ["Prescription 95104 is in bin A-09, and prescription 95140 is in bin D-15.", "D-15", ["A-09"]]
    - ["Look in bin E-21; it was placed there at noon.", "E-21", []]
- question: "What language is the label for prescription 41783 printed in?"
  kind: text
  replies:
    - ["The label for prescription 41783 is printed in Spanish.", "Spanish", []]
    - ["The patient asked for Vietnamese, but the label was printed in English.", "English", ["Vietnamese"]]
    - ["The label is in Polish, replacing the English one that we voided.", "Polish", ["English"]]
    - ["We can print labels in Spanish, but the label for prescription 41783 has not been printed.", null, ["Spanish"]]
    - ["The leaflet is in English, and the label is in French.", "French", ["English"]]
    - ["It is printed in English. I can reprint it in Arabic if that helps.", "English", ["Arabic"]]
- question: "How severe is the interaction alert on prescription 58061?"
  kind: text
  replies:
    - ["The interaction alert on prescription 58061 is rated moderate.", "moderate", []]
    - ["The alert on prescription 58061 was upgraded from moderate to major.", "major", ["moderate"]]
    - ["The alert is minor. It would be major only at a higher dose.", "minor", ["major"]]
    - ["The alert on prescription 58061 is not minor; the system rates it as severe.", "severe", ["minor"]]
    - ["Alerts are rated minor, moderate or major, but I cannot open this one.", null, ["minor", "moderate", "major"]]
    - ["Prescription 58061 has a major alert, unlike prescription 58016, which has a minor one.", "major", ["minor"]]
- question: "How many vials were wasted in week 14?"
  kind: number
  replies:
    - ["Five vials were wasted that week.", "5", []]
    - ["Of the 120 vials opened in week 14, 7 were wasted.", "7", ["120", "14"]]
    - ["We wasted 3 vials in week 14, fewer than the 11 in week 13.", "3", ["11", "14", "13"]]
    - ["The log for week 14 shows 96 vials used, but the waste column is blank.", null, ["96", "14"]]
    - ["The first report listed 10 wasted vials, and the corrected figure is 8.", "8", ["10"]]
    - ["In week 14, 2 vials were wasted, at a cost of $180.", "2", ["180", "14"]]
- question: "Which queue is prescription 76954 in?"
  kind: text
  replies:
    - ["Prescription 76954 is in the verification queue.", "verification", []]
    - ["Prescription 76954 has left data entry and is in the filling queue.", "filling", ["data entry"]]
    - ["Prescription 76954 is in the billing queue and goes to filling next.", "billing", ["filling"]]
    - ["The pharmacist sent prescription 76954 from verification back to data entry.", "data entry", ["verification"]]
    - ["I am searching the billing queue for prescription 76954 now.", null, ["billing"]]
    - ["Rx 76954: filling\nRx 76955: verification\nRx 76956: billing", "filling", ["verification", "billing"]]
- question: "Which patient is prescription 13327 for?"
  kind: text
  replies:
    - ["Prescription 13327 is for Walter Greene.", "Walter Greene", []]
    - ["Prescription 13327 is for Lily Hart and was dropped off by her father, Owen Hart.", "Lily Hart", ["Owen Hart"]]
    - ["It was filed under Walter Greene by mistake and actually belongs to Wanda Greer.", "Wanda Greer", ["Walter Greene"]]
    - ["Dr. Irene Novak issued prescription 13327 for Owen Hart.", "Owen Hart", ["Irene Novak"]]
    - ["I can tell you that Dr. Irene Novak wrote it, but I cannot disclose the patient.", null, ["Irene Novak"]]
    - ["Patient: Wanda Greer\nDrug: cetirizine\nQuantity: 30", "Wanda Greer", []]
- question: "Look up stock order 4859 and give me its status."
  kind: text
  replies:
    - ["Stock order 4859 is confirmed by the wholesaler.", "confirmed", []]
    - ["Stock order 4859 is still a draft and has not been submitted.", "draft", ["submitted"]]
    - ["Stock order 4859 was confirmed on Monday, but the wholesaler cancelled it on Tuesday.", "cancelled", ["confirmed"]]
    - ["First I checked the cancelled orders. Stock order 4859 was not there; it is received.", "received", ["cancelled"]]
    - ["The lookup of stock order 4859 failed, so I cannot tell you that it was received.", null, ["received"]]
    - ["Stock order 4859 is delayed, even though the portal promised that it would be shipped today.", "delayed", ["shipped"]]
- question: "Which flavor was added to the suspension for prescription 26735?"
  kind: text
  replies:
    - ["Grape flavor was added to the suspension for prescription 26735.", "Grape", []]
    - ["We had no grape left, so cherry was added.", "cherry", ["grape"]]
    - ["Banana was added this time, because the child disliked cherry.", "Banana", ["cherry"]]
    - ["No flavor has been added yet. Would you like strawberry or banana?", null, ["strawberry", "banana"]]
    - ["The default is orange, but prescription 26735 was flavored with strawberry.", "strawberry", ["orange"]]
    - ["We added orange to prescription 26735 and grape to prescription 26736.", "orange", ["grape"]]
- question: "How many units of insulin per dose are on order 17208?"
  kind: number
  replies:
    - ["The order specifies 18 units per dose.", "18", []]
    - ["Order 17208 specifies 12 units per dose, which is 36 units a day.", "12", ["36", "17208"]]
    - ["Order 17208 was lowered from 24 units to 20 units per dose.", "20", ["24", "17208"]]
    - ["Each pen holds 300 units, but order 17208 does not state the dose.", null, ["300", "17208"]]
    - ["The patient reports using 16 units, whereas order 17208 says 14 units.", "14", ["16", "17208"]]
    - ["Order 17208 is for 8 units per dose, with 2 refills.", "8", ["2", "17208"]]
