# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of return 6240?"
  kind: text
  replies:
    - ["Return 6240 was received on Monday and has since been refunded.", "refunded", ["received"]]
    - ["Return 6240 is in transit and will be refunded after it reaches us.", "in transit", ["refunded"]]
    - ["Return 6240 is approved. Your label is attached.", "approved", []]
    - ["Return 6240 has not been approved. It was rejected because the seal was broken.", "rejected", ["approved"]]
    - ["I searched the refunded returns for 6240 and found nothing.", null, ["refunded"]]
    - ["| Return | Status |\n|---|---|\n| 6204 | refunded |\n| 6240 | on hold |\n| 6420 | rejected |", "on hold", ["refunded", "rejected"]]
- question: "Which carrier has parcel 88315?"
  kind: text
  replies:
    - ["Parcel 88315 was handed from Swiftpost to Arrow Parcel this morning.", "Arrow Parcel", ["Swiftpost"]]
    - ["Swiftpost has parcel 88315 and will pass it to Coastal Express tomorrow.", "Swiftpost", ["Coastal Express"]]
    - ["Parcel 88315 is with Coastal Express.", "Coastal Express", []]
    - ["First I checked Arrow Parcel, which had no record. Parcel 88315 is with Redbird Delivery.", "Redbird Delivery", ["Arrow Parcel"]]
    - ["We usually use Swiftpost, but no carrier has scanned parcel 88315.", null, ["Swiftpost"]]
    - ["Arrow Parcel has it, not Redbird Delivery.", "Arrow Parcel", ["Redbird Delivery"]]
- question: "Check gift card 7702 and tell me its status."
  kind: text
  replies:
    - ["Gift card 7702 was frozen last week but is active again.", "active", ["frozen"]]
    - ["Gift card 7702 is inactive and becomes active once the cashier scans it.", "inactive", ["active"]]
    - ["Gift card 7702 is expired.", "expired", []]
    - ["Gift card 7702 is partially redeemed, with $12 remaining.", "partially redeemed", ["redeemed"]]
    - ["I need the PIN before I can tell you whether gift card 7702 is active.", null, ["active"]]
    - ["Gift card 7702 is active. If it was stolen, I can have it frozen for you.", "active", ["frozen"]]
- question: "What size is being sent in exchange 3157?"
  kind: text
  replies:
    - ["Exchange 3157 swaps the medium for a large.", "large", ["medium"]]
    - ["We are sending a small to replace the medium you returned.", "small", ["medium"]]
    - ["A medium is being sent in exchange 3157.", "medium", []]
    - ["The size being sent is extra large, since the large was too tight.", "extra large", ["large"]]
    - ["The small has come back to us, but the customer has not picked a new size.", null, ["small"]]
    - ["You asked for a large, but it was sold out, so a medium is on its way.", "medium", ["large"]]
- question: "What reason did the customer give for return 9481?"
  kind: text
  replies:
    - ["The customer gave wrong size as the reason for return 9481. The item was not damaged.", "wrong size", ["damaged"]]
    - ["The warehouse coded it as changed mind, but the reason the customer gave was defective.", "defective", ["changed mind"]]
    - ["The reason given for return 9481 was late delivery.", "late delivery", []]
    - ["- Return 9480: wrong size\n- Return 9481: changed mind", "changed mind", ["wrong size"]]
    - ["The customer left the reason blank. The form offers options such as wrong size and defective.", null, ["wrong size", "defective"]]
    - ["The customer selected damaged and attached two photos.", "damaged", []]
- question: "How will the refund for order 5063 be paid?"
  kind: text
  replies:
    - ["Order 5063 was paid by credit card, but the refund will be paid as store credit.", "store credit", ["credit card"]]
    - ["The refund for order 5063 will go to your debit card. Would you prefer a gift card?", "debit card", ["gift card"]]
    - ["The refund for order 5063 will be paid by bank transfer.", "bank transfer", []]
    - ["We cannot pay cash for online orders, so the refund will go on a gift card.", "gift card", ["cash"]]
    - ["You can choose store credit or bank transfer. Which would you like?", null, ["store credit", "bank transfer"]]
    - ["It will be paid to your credit card instead of as store credit.", "credit card", ["store credit"]]
- question: "Which store accepted return 2896?"
  kind: text
  replies:
    - ["The item was bought at Elm Park, and return 2896 was accepted at Harborview.", "Harborview", ["Elm Park"]]
    - ["The Elm Park store accepted return 2896 after Kingsway turned it away.", "Elm Park", ["Kingsway"]]
    - ["Return 2896 was accepted at the Kingsway store on Saturday.", "Kingsway", []]
    - ["The Harborview log has no entry for return 2896.", null, ["Harborview"]]
    - ["Westgate accepted it and then sent the item on to Harborview.", "Westgate", ["Harborview"]]
    - ["I said Kingsway before, but I misread the code. It was Westgate.", "Westgate", ["Kingsway"]]
- question: "Who signed for parcel 41970?"
  kind: text
  replies:
    - ["Parcel 41970 was addressed to Emma Doyle and signed for by Raj Mehta.", "Raj Mehta", ["Emma Doyle"]]
    - ["Emma Doyle signed for parcel 41970 when the driver, Colin Shaw, arrived.", "Emma Doyle", ["Colin Shaw"]]
    - ["Parcel 41970 was signed for by Tina Alvarez at 3:05 p.m.", "Tina Alvarez", []]
    - ["Nobody signed for parcel 41970, as Raj Mehta was not at home.", null, ["Raj Mehta"]]
    - ["Tina Alvarez signed for parcel 41907, and Colin Shaw signed for parcel 41970.", "Colin Shaw", ["Tina Alvarez"]]
    - ["The signature is that of Raj Mehta.", "Raj Mehta", []]
- question: "To which state is replacement parcel 7534 going?"
  kind: text
  replies:
    - ["Replacement parcel 7534 is going from NV to OR.", "OR", ["NV"]]
    - ["Parcel 7534 is going to ME. The billing address is in NY.", "ME", ["NY"]]
    - ["Replacement parcel 7534 is going to HI.", "HI", []]
    - ["The tracking ID for parcel 7534 shows a destination in GA.", "GA", ["ID"]]
    - ["Parcel 7534 was last scanned in IN, but its destination is not shown.", null, ["IN"]]
    - ["The parcel was redirected to OK from its first destination, KS.", "OK", ["KS"]]
- question: "Who is the recipient of gift card 1348?"
  kind: text
  replies:
    - ["Gift card 1348 was bought by Alan Frost for Maya Lindgren.", "Maya Lindgren", ["Alan Frost"]]
    - ["Alan Frost received gift card 1348 from Nina Boateng.", "Alan Frost", ["Nina Boateng"]]
    - ["The recipient of gift card 1348 is Nina Boateng.", "Nina Boateng", []]
    - ["Sender: Maya Lindgren\nRecipient: Oscar Webb\nValue: $50", "Oscar Webb", ["Maya Lindgren"]]
    - ["Oscar Webb bought gift card 1348 and has not named a recipient.", null, ["Oscar Webb"]]
    - ["It is for Maya Lindgren. Should I send a copy of the receipt to Alan Frost?", "Maya Lindgren", ["Alan Frost"]]
- question: "My parcel number is 60728. What is its tracking status?"
  kind: text
  replies:
    - ["Parcel 60728 is out for delivery and should be delivered by 6 p.m.", "out for delivery", ["delivered"]]
    - ["Parcel 60728 was marked lost, but it turned up and has been delivered.", "delivered", ["lost"]]
    - ["Parcel 60728 is in transit. Thank you for your patience.", "in transit", []]
    - ["Parcel 60728 could not be delivered and has been returned to sender.", "returned to sender", ["delivered"]]
    - ["Tracking is unavailable right now. That does not mean your parcel is lost.", null, ["lost"]]
    - ["Parcel 60728 is delayed, while your other parcel was delivered yesterday.", "delayed", ["delivered"]]
- question: "Which item from order 8215 was sent back?"
  kind: text
  replies:
    - ["The customer kept the scarf and sent back the boots from order 8215.", "boots", ["scarf"]]
    - ["Only the jacket was sent back. The jeans and the belt were kept.", "jacket", ["jeans", "belt"]]
    - ["The scarf from order 8215 was sent back.", "scarf", []]
    - ["The form listed the jacket, but the item in the box was the jeans.", "jeans", ["jacket"]]
    - ["The customer asked about returning the boots, but nothing has been sent back.", null, ["boots"]]
    - ["It was the belt, which reached us on 14 May.", "belt", []]
- question: "What condition was the item in return 4309 graded as?"
  kind: text
  replies:
    - ["The customer described it as unopened, but the item in return 4309 was graded as used.", "used", ["unopened"]]
    - ["The item in return 4309 was graded like new, so it cannot be sold as new.", "like new", ["new"]]
    - ["The item in return 4309 was graded as damaged.", "damaged", []]
    - ["The grade was changed from damaged to used after a second look.", "used", ["damaged"]]
    - ["Return 4309 has not been graded. Items graded as damaged are not refunded.", null, ["damaged"]]
    - ["It was graded unopened, with no sign of having been used.", "unopened", ["used"]]
- question: "Which warehouse should return 1772 go to?"
  kind: text
  replies:
    - ["Return 1772 should go to Reno, even though the order shipped from Memphis.", "Reno", ["Memphis"]]
    - ["The Reno warehouse no longer takes returns, so send return 1772 to Columbus.", "Columbus", ["Reno"]]
    - ["Please send return 1772 to the Memphis warehouse.", "Memphis", []]
    - ["Clothing goes to Columbus and furniture goes to Tacoma. Return 1772 is a table, so it goes to Tacoma.", "Tacoma", ["Columbus"]]
    - ["Please do not send it to Tacoma. I am still finding out the right warehouse.", null, ["Tacoma"]]
    - ["It should go to Columbus; ignore the Memphis address on the old label.", "Columbus", ["Memphis"]]
- question: "What color did the customer originally order before exchange 5920?"
  kind: text
  replies:
    - ["The customer exchanged the navy sweater for an olive one.", "navy", ["olive"]]
    - ["The replacement is black, and the original order was for beige.", "beige", ["black"]]
    - ["The customer originally ordered burgundy.", "burgundy", []]
    - ["Exchange 5920 shows the replacement color, gray, but not the original.", null, ["gray"]]
    - ["We shipped white by mistake, but the customer had ordered pink.", "pink", ["white"]]
    - ["Original: olive\nReplacement: navy", "olive", ["navy"]]
- question: "Who authorized the late return on order 3684?"
  kind: text
  replies:
    - ["The late return on order 3684 was authorized by Grace Tull and processed by Eli Navarro.", "Grace Tull", ["Eli Navarro"]]
    - ["Eli Navarro asked his manager, Hana Weiss, and she authorized it.", "Hana Weiss", ["Eli Navarro"]]
    - ["Eli Navarro authorized the late return on order 3684.", "Eli Navarro", []]
    - ["Only Grace Tull can authorize a late return, and she has not seen this one.", null, ["Grace Tull"]]
    - ["Hana Weiss refused it, but Doug Perrin overruled her and authorized the return.", "Doug Perrin", ["Hana Weiss"]]
    - ["The note on the order says that Doug Perrin authorized it on 2 June.", "Doug Perrin", []]
- question: "In what currency was gift card 9925 issued?"
  kind: text
  replies:
    - ["Gift card 9925 was issued in GBP and cannot be used for EUR purchases.", "GBP", ["EUR"]]
    - ["The buyer paid in USD, but gift card 9925 was issued in CAD.", "CAD", ["USD"]]
    - ["Gift card 9925 was issued in EUR.", "EUR", []]
    - ["I looked for gift card 9925 in the USD ledger without success.", null, ["USD"]]
    - ["It was issued in AUD. I can show you the value in USD if you wish.", "AUD", ["USD"]]
    - ["Card 9952 is in GBP, and card 9925 is in USD.", "USD", ["GBP"]]
- question: "Where does refund 2451 stand?"
  kind: text
  replies:
    - ["Refund 2451 is processing and has yet to be issued.", "processing", ["issued"]]
    - ["Refund 2451 failed on the first attempt and was issued on the second.", "issued", ["failed"]]
    - ["Refund 2451 is completed, and $38 is back on your card.", "completed", []]
    - ["Refund 2451 was issued on Tuesday but was later reversed by the bank.", "reversed", ["issued"]]
    - ["Refunds normally show as pending for three days. I cannot see refund 2451 itself.", null, ["pending"]]
    - ["Refund 2451 is pending. You will get an email when it is completed.", "pending", ["completed"]]
- question: "Which product was returned most often in January?"
  kind: text
  replies:
    - ["The Alpine Parka was returned most often in January, followed by the Metro Sneaker.", "Alpine Parka", ["Metro Sneaker"]]
    - ["The Alpine Parka sold the most, but the Cloud Pillow was returned most often.", "Cloud Pillow", ["Alpine Parka"]]
    - ["The Metro Sneaker was returned most often, 214 times.", "Metro Sneaker", []]
    - ["| Product | Returns |\n|---|---|\n| Halo Lamp | 97 |\n| Cloud Pillow | 60 |\n\nThe Halo Lamp had the most.", "Halo Lamp", ["Cloud Pillow"]]
    - ["The Halo Lamp topped December's list, but January has not been counted.", null, ["Halo Lamp"]]
    - ["The Cloud Pillow fell to second place behind the Metro Sneaker in January.", "Metro Sneaker", ["Cloud Pillow"]]
- question: "Where was parcel 35096 left?"
  kind: text
  replies:
    - ["Parcel 35096 did not fit in the mailbox and was left on the front porch.", "front porch", ["mailbox"]]
    - ["Parcel 35096 was left in the garage, although you asked for the front porch.", "garage", ["front porch"]]
    - ["Parcel 35096 was left in the mail room.", "mail room", []]
    - ["The driver tried the side door and then left the parcel at reception.", "reception", ["side door"]]
    - ["The driver did not record where it was left. Have you looked in the garage?", null, ["garage"]]
    - ["It was left in the mailbox at 11:20 a.m.", "mailbox", []]
- question: "Who pays the shipping on return 7168?"
  kind: text
  replies:
    - ["The customer normally pays, but the retailer pays the shipping on return 7168.", "retailer", ["customer"]]
    - ["The customer pays the shipping on return 7168. The retailer pays only for faulty goods.", "customer", ["retailer"]]
    - ["The manufacturer pays the shipping on return 7168.", "manufacturer", []]
    - ["The charge was moved from the customer to the carrier because the box was crushed.", "carrier", ["customer"]]
    - ["Either the customer or the retailer will pay, depending on the inspection.", null, ["customer", "retailer"]]
    - ["The retailer pays, so the customer owes nothing.", "retailer", ["customer"]]
- question: "Which country code is on the sender's address for return parcel 5287?"
  kind: text
  replies:
    - ["Return parcel 5287 was sent from AT to our warehouse in PL.", "AT", ["PL"]]
    - ["The parcel cleared customs in DE, but the sender's address is in NO.", "NO", ["DE"]]
    - ["The sender's country code for parcel 5287 is IS.", "IS", []]
    - ["Recipient country: US\nSender country: CA", "CA", ["US"]]
    - ["The sender's address is torn off. The MY on the label is only part of a brand name.", null, ["MY"]]
    - ["The code is BE; the system had misread it as DE.", "BE", ["DE"]]
- question: "What is the status of exchange 8046?"
  kind: text
  replies:
    - ["Exchange 8046 went from requested to shipped within a day.", "shipped", ["requested"]]
    - ["Exchange 8046 is awaiting stock, so it has not been shipped.", "awaiting stock", ["shipped"]]
    - ["Exchange 8046 is complete.", "complete", []]
    - ["Exchange 8046 was about to be shipped when the customer canceled it.", "canceled", ["shipped"]]
    - ["I will open exchange 8046 and see whether it has been shipped.", null, ["shipped"]]
    - ["- Exchange 8046: declined\n- Exchange 8047: complete\n- Exchange 8048: shipped", "declined", ["complete", "shipped"]]
- question: "Which team is handling ticket 1593 about the missing refund?"
  kind: text
  replies:
    - ["Ticket 1593 was escalated from Customer Care to Payments.", "Payments", ["Customer Care"]]
    - ["Customer Care is handling ticket 1593 and will involve Fraud Review only if needed.", "Customer Care", ["Fraud Review"]]
    - ["Ticket 1593 is being handled by Logistics.", "Logistics", []]
    - ["Payments sent the ticket back, and Fraud Review has it now.", "Fraud Review", ["Payments"]]
    - ["Ticket 1593 is not in any team's queue. Shall I route it to Payments?", null, ["Payments"]]
    - ["Logistics has it, having received it from Customer Care on Monday.", "Logistics", ["Customer Care"]]
- question: "On which weekday will the courier collect return 4835?"
  kind: text
  replies:
    - ["The courier will collect return 4835 on Tuesday, and the refund should follow on Friday.", "Tuesday", ["Friday"]]
    - ["The Monday collection was missed, so the courier will come on Thursday.", "Thursday", ["Monday"]]
    - ["The courier will collect return 4835 on Saturday morning.", "Saturday", []]
    - ["No collection is booked for return 4835. Is Wednesday convenient?", null, ["Wednesday"]]
    - ["It was Thursday, but it has been brought forward to Wednesday.", "Wednesday", ["Thursday"]]
    - ["The collection is on Friday because Tuesday was full.", "Friday", ["Tuesday"]]
- question: "What was done with the blender from return 2617?"
  kind: text
  replies:
    - ["The blender from return 2617 could not be restocked, so it was recycled.", "recycled", ["restocked"]]
    - ["The blender from return 2617 was donated rather than destroyed.", "donated", ["destroyed"]]
    - ["The blender from return 2617 was restocked on 9 June.", "restocked", []]
    - ["The toaster was restocked, and the blender was destroyed.", "destroyed", ["restocked"]]
    - ["Most blenders are recycled, but there is no record for return 2617.", null, ["recycled"]]
    - ["It was repaired, although it had first been marked to be recycled.", "repaired", ["recycled"]]
- question: "Which marketplace seller sold the item in return 9073?"
  kind: text
  replies:
    - ["The item in return 9073 was made by Corvid Audio and sold by Gadget Barn.", "Gadget Barn", ["Corvid Audio"]]
    - ["Lumen Goods sold the item, and Arrow Parcel delivered it.", "Lumen Goods", ["Arrow Parcel"]]
    - ["The seller of the item in return 9073 was Pine Street Traders.", "Pine Street Traders", []]
    - ["Gadget Barn lists the same item, but this one came from Lumen Goods.", "Lumen Goods", ["Gadget Barn"]]
    - ["I searched the sales of Pine Street Traders and did not find this item.", null, ["Pine Street Traders"]]
    - ["It was sold by Gadget Barn. I can message them for you.", "Gadget Barn", []]
- question: "What shipping service is the replacement for order 6459 using?"
  kind: text
  replies:
    - ["We upgraded the replacement for order 6459 from standard to express.", "express", ["standard"]]
    - ["The replacement is going by standard shipping. Overnight would cost $15 more.", "standard", ["overnight"]]
    - ["The replacement for order 6459 is using overnight shipping.", "overnight", []]
    - ["Express is not offered for your address, so the replacement is going by economy.", "economy", ["express"]]
    - ["The first order went by express. The replacement has no shipping service yet.", null, ["express"]]
    - ["It is using freight because it is too heavy for standard.", "freight", ["standard"]]
- question: "What is the outcome of the chargeback on order 7391?"
  kind: text
  replies:
    - ["We expected to have lost the chargeback on order 7391, but we won it.", "won", ["lost"]]
    - ["The chargeback on order 7391 was lost, and the one on order 7319 was won.", "lost", ["won"]]
    - ["The chargeback on order 7391 was withdrawn by the cardholder.", "withdrawn", []]
    - ["The bank's letter is missing, so I cannot say whether we won or lost.", null, ["won", "lost"]]
    - ["The chargeback was not withdrawn. It was upheld by the bank.", "upheld", ["withdrawn"]]
    - ["We won the chargeback, and the $120 has been returned to us.", "won", []]
- question: "What size code is on the shirt in return 3028?"
  kind: text
  replies:
    - ["The shirt in return 3028 is an XL, although the order was for an XS.", "XL", ["XS"]]
    - ["The bag says XL, but the tag on the shirt says XXL.", "XXL", ["XL"]]
    - ["The size code on the shirt is XS.", "XS", []]
    - ["The tag has been cut out. The customer wants an XL as the replacement.", null, ["XL"]]
    - ["| Return | Size |\n|---|---|\n| 3027 | XXL |\n| 3028 | XS |", "XS", ["XXL"]]
    - ["It is marked XXS, one size below XS.", "XXS", ["XS"]]
- question: "Which membership tier does the customer on return 5714 have?"
  kind: text
  replies:
    - ["The customer on return 5714 is on Basic, so the free returns of Premium do not apply.", "Basic", ["Premium"]]
    - ["The customer was on Premium until March and is on Standard now.", "Standard", ["Premium"]]
    - ["The customer on return 5714 has the Premium tier.", "Premium", []]
    - ["The customer says she has Elite, but her account is on Basic.", "Basic", ["Elite"]]
    - ["Return 5714 is not linked to an account, so I cannot verify the Elite tier.", null, ["Elite"]]
    - ["The tier is Elite, and it will drop to Standard in January.", "Elite", ["Standard"]]
- question: "Who inspected return 8562?"
  kind: text
  replies:
    - ["Return 8562 was unpacked by Vera Kolb and inspected by Andre Simms.", "Andre Simms", ["Vera Kolb"]]
    - ["Vera Kolb inspected return 8562, standing in for Lucy Tran.", "Vera Kolb", ["Lucy Tran"]]
    - ["Lucy Tran inspected return 8562 yesterday afternoon.", "Lucy Tran", []]
    - ["Andre Simms is due to inspect return 8562 tomorrow; nobody has done so yet.", null, ["Andre Simms"]]
    - ["- 8561: Lucy Tran\n- 8562: Ivan Roth\n- 8563: Vera Kolb", "Ivan Roth", ["Lucy Tran", "Vera Kolb"]]
    - ["The inspection was done by Ivan Roth. Do you want his notes?", "Ivan Roth", []]
- question: "Where can I drop off return 1906?"
  kind: text
  replies:
    - ["You can drop off return 1906 at Greenway Pharmacy. Corner Mart does not take parcels.", "Greenway Pharmacy", ["Corner Mart"]]
    - ["Greenway Pharmacy has closed, so please take return 1906 to Station News.", "Station News", ["Greenway Pharmacy"]]
    - ["Please drop off return 1906 at Corner Mart before 8 p.m.", "Corner Mart", []]
    - ["The box is too big for Station News, and I have not found another location.", null, ["Station News"]]
    - ["Although Corner Mart is nearer, your label works only at Bell Stationers.", "Bell Stationers", ["Corner Mart"]]
    - ["The drop-off point is Bell Stationers. No printer is needed.", "Bell Stationers", []]
- question: "What was the status of return 7457 before the manager stepped in?"
  kind: text
  replies:
    - ["Return 7457 was denied before the manager changed it to approved.", "denied", ["approved"]]
    - ["Return 7457 is refunded now, but it was on hold before the manager stepped in.", "on hold", ["refunded"]]
    - ["Before the manager stepped in, return 7457 was pending.", "pending", []]
    - ["I can see that return 7457 is approved today, but its history is hidden.", null, ["approved"]]
    - ["The manager moved return 7457 from approved to canceled.", "approved", ["canceled"]]
    - ["The manager set it to pending from its earlier status, flagged.", "flagged", ["pending"]]
- question: "What is the balance on gift card 4426?"
  kind: number
  replies:
    - ["The balance on gift card 4426 is $37.25.", "37.25", ["4426"]]
    - ["The card was loaded with $100 and has $64 left.", "64", ["100"]]
    - ["The balance is $18 after yesterday's purchase of $32.", "18", ["32"]]
    - ["Your balance is $75.", "75", []]
    - ["Gift card 4426 was sold for $50, but I cannot read its balance right now.", null, ["50", "4426"]]
    - ["| Card | Balance |\n|---|---|\n| 4425 | $20 |\n| 4426 | $0 |", "0", ["20", "4425"]]
- question: "How much was refunded on return 6831?"
  kind: number
  replies:
    - ["We refunded $82 on return 6831.", "82", ["6831"]]
    - ["The item cost $120, and after a $15 fee we refunded $105.", "105", ["120", "15"]]
    - ["We refunded $46, not the $59 the customer expected.", "46", ["59"]]
    - ["The refund was $213.75.", "213.75", []]
    - ["The order total was $140, but the refund amount is not shown.", null, ["140"]]
    - ["I first found $28, which is for return 6813. This return was refunded $91.", "91", ["28", "6813"]]
- question: "How many days do I have to return a laptop?"
  kind: number
  replies:
    - ["Most items have 60 days, but you have 15 days to return a laptop.", "15", ["60"]]
    - ["You have 30 days to return a laptop, and the refund takes 5 days.", "30", ["5"]]
    - ["You have 14 days from delivery to return a laptop.", "14", []]
    - ["The window for laptops was shortened from 45 days to 21 days.", "21", ["45"]]
    - ["Clothing has 90 days. I could not find the rule for laptops.", null, ["90"]]
    - ["You have 28 days; it used to be 10.", "28", ["10"]]
- question: "How many items arrived in return parcel 2079?"
  kind: number
  replies:
    - ["Return parcel 2079 contained 3 items.", "3", ["2079"]]
    - ["The form lists 5 items, but only 4 arrived.", "4", ["5"]]
    - ["A total of 6 items arrived, and 2 of them were damaged.", "6", ["2"]]
    - ["Seven items arrived in that parcel.", "7", []]
    - ["We are expecting 8 items, but the parcel has not been opened.", null, ["8"]]
    - ["We received 2 shirts and 7 pairs of socks, or 9 items in all.", "9", ["2", "7"]]
- question: "What is the restocking fee on return 5348?"
  kind: number
  replies:
    - ["The restocking fee on return 5348 is $22, which leaves a refund of $198.", "22", ["198", "5348"]]
    - ["We lowered the restocking fee from $40 to $25.", "25", ["40"]]
    - ["The restocking fee is $12.", "12", []]
    - ["A fee of up to $50 can apply, but none has been set for return 5348 yet.", null, ["50", "5348"]]
    - ["Return shipping is $8, and the restocking fee is $30.", "30", ["8"]]
    - ["The fee is $18. It would have been $35 without the original box.", "18", ["35"]]
- question: "How much does the customer owe on exchange 9652?"
  kind: number
  replies:
    - ["The new coat is $150 and the returned one was $115, so the customer owes $35.", "35", ["150", "115"]]
    - ["The customer owes $14 on exchange 9652.", "14", ["9652"]]
    - ["The amount owed is $27.", "27", []]
    - ["The customer owes $9, since a $20 voucher covered the rest.", "9", ["20"]]
    - ["The returned item is worth $70, but I need the new item to work out what is owed.", null, ["70"]]
    - ["The email said $45 in error. The customer owes $54.", "54", ["45"]]
- question: "What does parcel 71584 weigh, in kilograms?"
  kind: number
  replies:
    - ["Parcel 71584 weighs 2.4 kg.", "2.4", ["71584"]]
    - ["The label says 3 kg, but the parcel actually weighs 4.6 kg.", "4.6", ["3"]]
    - ["It weighs 8.2 kg, which is under the 10 kg limit.", "8.2", ["10"]]
    - ["The parcel weighs 1.3 kg.", "1.3", []]
    - ["The outbound parcel weighed 5 kg, but this one has not been weighed.", null, ["5"]]
    - ["The box is 40 cm long and weighs 6.5 kg.", "6.5", ["40"]]
- question: "What was the return rate for shoes last month, in percent?"
  kind: number
  replies:
    - ["The return rate for shoes fell from 19% to 16% last month.", "16", ["19"]]
    - ["Shoes had a return rate of 23%, compared with 11% for the whole store.", "23", ["11"]]
    - ["The return rate for shoes was 14.5% last month.", "14.5", []]
    - ["- Bags: 6%\n- Dresses: 31%\n- Shoes: 21%", "21", ["6", "31"]]
    - ["Our target for shoes is 12%, but last month's rate is not available.", null, ["12"]]
    - ["It was 18%, based on 2,400 pairs sold.", "18", ["2400"]]
- question: "How much was originally loaded on gift card 8170?"
  kind: number
  replies:
    - ["Gift card 8170 was loaded with $200 and now holds $43.", "200", ["43", "8170"]]
    - ["There is $11 left of the original $75.", "75", ["11"]]
    - ["The card was originally loaded with $25.", "25", []]
    - ["I can see a balance of $36 but not the original load.", null, ["36"]]
    - ["The buyer paid $90 during a promotion, and the card was loaded with $100.", "100", ["90"]]
    - ["The first load was $150, and $60 was added in June.", "150", ["60"]]
- question: "How many returns are waiting for inspection?"
  kind: number
  replies:
    - ["There are 86 returns waiting for inspection, down from 130 on Monday.", "86", ["130"]]
    - ["We received 210 returns and inspected 165, so 45 are waiting.", "45", ["210", "165"]]
    - ["At the moment 58 returns are waiting for inspection.", "58", []]
    - ["Dock 4 has all of them, 72 returns in total.", "72", ["4"]]
    - ["The list cuts off after 50 rows, so I cannot give you the count.", null, ["50"]]
    - ["There are 33 waiting. Do you want to see the 12 oldest?", "33", ["12"]]
- question: "How much store credit does account 30417 have?"
  kind: number
  replies:
    - ["Account 30417 has $52 in store credit.", "52", ["30417"]]
    - ["The account has $15 now and will have $79 once the return is processed.", "15", ["79"]]
    - ["The account has 1,200 loyalty points and $24 in store credit.", "24", ["1200"]]
    - ["There is $110 in store credit available.", "110", []]
    - ["I searched for account 30417 and found no match.", null, ["30417"]]
    - ["The store credit was $68 and is now $31.", "31", ["68"]]
- question: "What does a prepaid return label cost?"
  kind: number
  replies:
    - ["A prepaid return label costs $6.95, and a home pickup costs $12.", "6.95", ["12"]]
    - ["The price went up from $5 to $7 this year.", "7", ["5"]]
    - ["A prepaid return label costs $4.99.", "4.99", []]
    - ["For parcels up to 20 pounds, a prepaid label costs $8.", "8", ["20"]]
    - ["It might be $6 or $9; the two help pages give different prices.", null, ["6", "9"]]
    - ["It costs $5.25, which we deduct from your $48 refund.", "5.25", ["48"]]
- question: "How many delivery attempts were made for parcel 26403?"
  kind: number
  replies:
    - ["The carrier made 2 delivery attempts for parcel 26403.", "2", ["26403"]]
    - ["The carrier allows 3 attempts and has made only 1.", "1", ["3"]]
    - ["Three delivery attempts were made.", "3", []]
    - ["There were 4 attempts over 9 days.", "4", ["9"]]
    - ["The carrier normally tries 3 times, but the history for this parcel is blank.", null, ["3"]]
    - ["The log has 5 entries, but only 2 of them are delivery attempts.", "2", ["5"]]
- question: "What is the last day to return order 4768?"
  kind: date
  replies:
    - ["Order 4768 was delivered on 2 May 2025, so the last day to return it is 1 June 2025.", "2025-06-01", ["2025-05-02"]]
    - ["The last day is 31 January 2026, extended from 10 January 2026 for the holidays.", "2026-01-31", ["2026-01-10"]]
    - ["You can return order 4768 until August 14, 2025.", "2025-08-14", []]
    - ["Order 4768 was placed on 7 March 2025, but I need the delivery date to work out the deadline.", null, ["2025-03-07"]]
    - ["It is 2025-10-09 for returns and 2025-11-08 for exchanges.", "2025-10-09", ["2025-11-08"]]
- question: "When was the refund for return 3815 issued?"
  kind: date
  replies:
    - ["The refund was issued on 12 April 2025 and reached the bank on 16 April 2025.", "2025-04-12", ["2025-04-16"]]
    - ["We promised it for 3 July 2025, but it was issued on 11 July 2025.", "2025-07-11", ["2025-07-03"]]
    - ["The refund for return 3815 was issued on 24 February 2025.", "2025-02-24", []]
    - ["The parcel arrived on 19 September 2025, and no refund has been issued.", null, ["2025-09-19"]]
    - ["Received: 2025-06-04\nRefund issued: 2025-06-09", "2025-06-09", ["2025-06-04"]]
- question: "When does gift card 6097 expire?"
  kind: date
  replies:
    - ["Gift card 6097 expires on 30 June 2027.", "2027-06-30", []]
    - ["Gift card 6097 was bought on 20 December 2024 and expires on 20 December 2029.", "2029-12-20", ["2024-12-20"]]
    - ["It expires on 1 March 2028, not on 1 March 2026 as printed.", "2028-03-01", ["2026-03-01"]]
    - ["Card 6079 expires on 5 May 2027, but I could not find card 6097.", null, ["2027-05-05"]]
    - ["We moved the expiry from 2026-09-15 to 2027-09-15.", "2027-09-15", ["2026-09-15"]]
- question: "What is the authorization number for the return of order 1230?"
  kind: id
  replies:
    - ["The authorization number for order 1230 is RMA-5521.", "RMA-5521", []]
    - ["RMA-5480 has expired, so please write RMA-5609 on the box.", "RMA-5609", ["RMA-5480"]]
    - ["It is RMA-5733. The number RMA-5734 is for your other order.", "RMA-5733", ["RMA-5734"]]
    - ["I checked RMA-5312, but it belongs to someone else. Order 1230 has no authorization yet.", null, ["RMA-5312"]]
    - ["Under ticket TK-908, we issued the authorization RMA-5866.", "RMA-5866", ["TK-908"]]
- question: "To which address was e-gift card 2584 sent?"
  kind: id
  replies:
    - ["E-gift card 2584 was sent to mara@mail.example, and the receipt went to joe@mail.example.", "mara@mail.example", ["joe@mail.example"]]
    - ["The buyer first typed lee@mial.example but corrected it, and the card went to lee@mail.example.", "lee@mail.example", ["lee@mial.example"]]
    - ["It was sent to kim@post.example.", "kim@post.example", []]
    - ["I cannot see the address. Please write to cards@shop.example for help.", null, ["cards@shop.example"]]
    - ["It went from gifts@shop.example to dan@post.example.", "dan@post.example", ["gifts@shop.example"]]
- question: "Give me the tracking number of the replacement for order 9814."
  kind: id
  replies:
    - ["The replacement is tracked as ZX-40817, and your return is tracked as ZX-40652.", "ZX-40817", ["ZX-40652"]]
    - ["The original parcel was ZX-39904. The replacement is ZX-41230.", "ZX-41230", ["ZX-39904"]]
    - ["The tracking number of the replacement is ZX-42118.", "ZX-42118", []]
    - ["The only number on file is ZX-39904, for the first shipment. The replacement has none yet.", null, ["ZX-39904"]]
    - ["Please use ZX-43005; label ZX-42990 was voided.", "ZX-43005", ["ZX-42990"]]
- question: "Which resolution did the customer choose for case 7620?"
  kind: label
  labels: [refund, exchange, repair]
  replies:
    - ["We offered a repair, but the customer chose a refund.", "refund", ["repair"]]
    - ["The customer chose an exchange over a refund.", "exchange", ["refund"]]
    - ["The customer chose a repair for case 7620.", "repair", []]
    - ["The customer is still deciding between an exchange and a repair.", null, ["exchange", "repair"]]
    - ["The choice was changed from a refund to an exchange this morning.", "exchange", ["refund"]]
- question: "Can I return the swimsuit from order 3472?"
  kind: boolean
  replies:
    - ["Yes, you can return the swimsuit as long as you do so by Friday.", "yes", []]
    - ["The towel can be returned, but the swimsuit from order 3472 cannot.", "no", []]
    - ["No, the swimsuit was a final sale item.", "no", []]
    - ["Is the hygiene strip still attached? I need to know that before I can answer.", null, []]
    - ["Swimwear is not usually returnable, but you can return this one because it is faulty.", "yes", []]
- question: "Has return parcel 58241 reached the warehouse?"
  kind: boolean
  replies:
    - ["Return parcel 58241 reached the warehouse on Tuesday.", "yes", []]
    - ["It has reached the local depot but not the warehouse.", "no", []]
    - ["Not yet. It is expected on Thursday.", "no", []]
    - ["The warehouse scanner is down, so I cannot tell whether it has arrived.", null, []]
    - ["It had not arrived when you last asked, but it is there now.", "yes", []]
