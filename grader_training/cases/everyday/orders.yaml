# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the status of order 100482?"
  kind: text
  replies:
    - ["Order 100482 has shipped! You'll find the tracking link in your inbox.", "shipped", []]
    - ["It's packed and waiting to be shipped.", "packed", ["shipped"]]
    - ["Processing. You'll get a text the moment it's dispatched.", "processing", ["dispatched"]]
    - ["That one should have been delivered on Friday, but it was cancelled when the payment bounced.", "cancelled", ["delivered"]]
    - ["After a week in transit, it was delivered this morning.", "delivered", ["in transit"]]
    - ["Orders are normally shipped within two days. I'm unable to open yours just now.", null, ["shipped"]]
- question: "Which carrier has my parcel?"
  kind: text
  replies:
    - ["It's with DHL.", "DHL", []]
    - ["UPS missed the pickup, so we gave it to FedEx.", "FedEx", ["UPS"]]
    - ["Royal Mail has it now, following a handover from DHL at the border.", "Royal Mail", ["DHL"]]
    - ["Your parcel is travelling with DPD. Should you need to return it, that goes through Evri.", "DPD", ["Evri"]]
    - ["We use UPS or USPS depending on the weight, and yours hasn't been assigned.", null, ["UPS", "USPS"]]
    - ["The confirmation email says FedEx, which is wrong. USPS is carrying it.", "USPS", ["FedEx"]]
- question: "What city is the order being shipped to?"
  kind: text
  replies:
    - ["It's headed to Tucson and should be there Thursday.", "Tucson", []]
    - ["It left Memphis last night, bound for Boise.", "Boise", ["Memphis"]]
    - ["Ship to: 18 Larch Way, Spokane\nBill to: 402 Pine St, Seattle", "Spokane", ["Seattle"]]
    - ["Omaha. Your request to redirect it to Denver came too late.", "Omaha", ["Denver"]]
    - ["The last scan was in Toledo, but the destination is hidden from me.", null, ["Toledo"]]
- question: "Check the availability of the Lindo desk lamp."
  kind: text
  replies:
    - ["The Lindo desk lamp is in stock and ready to go.", "in stock", []]
    - ["It's sold out, though we hope to have it in stock again by June.", "sold out", ["in stock"]]
    - ["The floor lamp is in stock, whereas the desk lamp has been discontinued.", "discontinued", ["in stock"]]
    - ["Having been sold out for weeks, it's finally back in stock.", "in stock", ["sold out"]]
    - ["It's on backorder, not discontinued, so you can still buy it.", "backorder", ["discontinued"]]
    - ["I can set up an alert for whenever it's in stock, but the inventory lookup isn't answering.", null, ["in stock"]]
- question: "What colour jacket did I order?"
  kind: text
  replies:
    - ["You went for olive, in a size M.", "olive", []]
    - ["You ordered navy. We sent black in error, and I'm sorry about that.", "navy", ["black"]]
    - ["The thumbnail shows the red one, but your order is for grey.", "grey", ["red"]]
    - ["The scarf is cream, the boots are brown and the jacket is black.", "black", ["cream", "brown"]]
    - ["That jacket comes in navy and olive. What's your order number?", null, ["navy", "olive"]]
- question: "Which warehouse is fulfilling order 77315?"
  kind: text
  replies:
    - ["The Reno warehouse. Picking began at 7:30.", "Reno", []]
    - ["Dayton was out of the item, so Allentown is filling it.", "Allentown", ["Dayton"]]
    - ["Fresno, even though Reno is closer to the customer.", "Fresno", ["Reno"]]
    - ["I looked in the Allentown pick list and found nothing, then tried Dayton and there it was, in wave 3.", "Dayton", ["Allentown"]]
    - ["It hasn't been allocated. Fresno has stock, for what it's worth.", null, ["Fresno"]]
- question: "Who signed for the delivery?"
  kind: text
  replies:
    - ["The proof of delivery was signed by Alma Reyes at 11:52.", "Alma Reyes", []]
    - ["It was addressed to Neil Corbett, and his neighbour Joyce Tan signed.", "Joyce Tan", ["Neil Corbett"]]
    - ["Driver Pete Sandoval got a signature from Neil Corbett.", "Neil Corbett", ["Pete Sandoval"]]
    - ["Hugo Blake did, on behalf of Alma Reyes.", "Hugo Blake", ["Alma Reyes"]]
    - ["Joyce Tan says it wasn't her, and the signature is illegible.", null, ["Joyce Tan"]]
- question: "What was our best-selling product in November?"
  kind: text
  replies:
    - ["The **Ember Kettle**, with 1,204 units sold.", "Ember Kettle", []]
    - ["The Ember Kettle lost the top spot to the Nook Blanket.", "Nook Blanket", ["Ember Kettle"]]
    - ["Trail Flask came first, and Nook Blanket was a close second.", "Trail Flask", ["Nook Blanket"]]
    - ["The Pico Speaker had the most page views, but nothing outsold the Cedar Candle.", "Cedar Candle", ["Pico Speaker"]]
    - ["| Rank | Product | Units |\n|---|---|---|\n| 1 | Pico Speaker | 880 |\n| 2 | Trail Flask | 715 |\n| 3 | Cedar Candle | 690 |", "Pico Speaker", ["Trail Flask", "Cedar Candle"]]
    - ["Marketing predicted the Trail Flask, but I haven't got the actual sales to check.", null, ["Trail Flask"]]
- question: "Which shipping method was used for my order?"
  kind: text
  replies:
    - ["It went by express.", "express", []]
    - ["You paid for standard, and we bumped you to overnight for free.", "overnight", ["standard"]]
    - ["Economy, because batteries can't travel express.", "economy", ["express"]]
    - ["Had you ordered before noon it could have gone overnight. It went standard.", "standard", ["overnight"]]
    - ["Checkout preselects standard, but I can't tell if you changed it.", null, ["standard"]]
- question: "I sent the boots back ten days ago. Where does my return stand?"
  kind: text
  replies:
    - ["Your return has been accepted. Thanks for your patience!", "accepted", []]
    - ["It shows as received, and still has to be inspected before it can be refunded.", "received", ["inspected", "refunded"]]
    - ["I wish I could say it was accepted, but it was rejected because the soles are worn.", "rejected", ["accepted"]]
    - ["In transit. The warehouse hasn't received it.", "in transit", ["received"]]
    - ["It certainly hasn't been refunded. Beyond that I have no information.", null, ["refunded"]]
    - ["We flagged it as lost for a while, but it turned up and is now refunded.", "refunded", ["lost"]]
- question: "Who supplies our oak shelving?"
  kind: text
  replies:
    - ["That comes from Brandt Timber, with a three-week lead time.", "Brandt Timber", []]
    - ["We dropped Brandt Timber in favour of Holloway Mills.", "Holloway Mills", ["Brandt Timber"]]
    - ["Kestrel Wood makes and supplies it; Dunmore Haulage merely trucks it in.", "Kestrel Wood", ["Dunmore Haulage"]]
    - ["Holloway Mills has put in a cheaper bid, but for now we buy from Ashby Joinery.", "Ashby Joinery", ["Holloway Mills"]]
    - ["Kestrel Wood supplies the pine range. No vendor is listed for oak.", null, ["Kestrel Wood"]]
- question: "What size is the replacement sweater?"
  kind: text
  replies:
    - ["The replacement is a large.", "large", []]
    - ["We're swapping your small for a medium.", "medium", ["small"]]
    - ["An XL is on its way to you. Please post the L back within 30 days.", "XL", ["L"]]
    - ["Since the medium was too roomy, we've sent a small.", "small", ["medium"]]
    - ["You returned a large but didn't tell us what you'd like instead.", null, ["large"]]
- question: "Where did the driver leave the package?"
  kind: text
  replies:
    - ["It was left on the front porch at 2:14 pm.", "front porch", []]
    - ["Your note asked for the garage, but it was locked, so he used the shed.", "shed", ["garage"]]
    - ["Try the mailroom. That's where it was dropped, as opposed to the lobby like last time.", "mailroom", ["lobby"]]
    - ["It didn't fit in the mailbox and was left at reception.", "reception", ["mailbox"]]
    - ["There's no photo or note. Have you looked on the front porch?", null, ["front porch"]]
- question: "Which item is missing from the box?"
  kind: text
  replies:
    - ["The charger is missing. I've arranged to send one out.", "charger", []]
    - ["Camera and tripod both arrived; the memory card didn't.", "memory card", ["camera", "tripod"]]
    - ["Everything but the strap was packed, including the charger.", "strap", ["charger"]]
    - ["The tripod. She thought the lens cap was gone too, then found it under the padding.", "tripod", ["lens cap"]]
    - ["The customer doesn't say which, only that the camera is fine.", null, ["camera"]]
    - ["Packing check:\n- Camera: present\n- Battery: absent\n- Strap: present", "battery", ["camera", "strap"]]
- question: "In which country is the Tolva rug made?"
  kind: text
  replies:
    - ["It's handwoven in India.", "India", []]
    - ["Designed in Denmark, made in Turkey.", "Turkey", ["Denmark"]]
    - ["Portugal, using wool imported from New Zealand.", "Portugal", ["New Zealand"]]
    - ["Older stock says Egypt on the label, but production has moved to Morocco.", "Morocco", ["Egypt"]]
    - ["It ships from Belgium; the listing is silent on where it's made.", null, ["Belgium"]]
- question: "At which store can I pick up my order?"
  kind: text
  replies:
    - ["It's waiting for you at our Riverside store. Bring photo ID.", "Riverside", []]
    - ["Riverside is shut for a refit, so please collect from Market Square.", "Market Square", ["Riverside"]]
    - ["Go to Northgate, not Southgate.", "Northgate", ["Southgate"]]
    - ["The item is being transferred from Northgate to Elm Park, where you can fetch it tomorrow.", "Elm Park", ["Northgate"]]
    - ["This order is set for home delivery, so there's no pickup store. Market Square is your nearest if you'd like to change that.", null, ["Market Square"]]
- question: "Who placed order 55-2190?"
  kind: text
  replies:
    - ["Customer: Irene Vasko\nPlaced: 6 May\nItems: 3", "Irene Vasko", []]
    - ["It's a gift for Milo Grant from Tessa Boyd, who placed it.", "Tessa Boyd", ["Milo Grant"]]
    - ["Milo Grant ordered it, and Dale Huang picked and packed it.", "Milo Grant", ["Dale Huang"]]
    - ["Irene Vasko's is 55-2109. The one you're asking about is Colin Abara's.", "Colin Abara", ["Irene Vasko"]]
    - ["It was a guest checkout with no buyer name. The recipient is Tessa Boyd.", null, ["Tessa Boyd"]]
- question: "Why was the delivery delayed?"
  kind: text
  replies:
    - ["A snowstorm held it up. Sorry for the wait!", "snowstorm", []]
    - ["It cleared customs without a hitch; the delay came from a wrong postcode.", "wrong postcode", ["customs"]]
    - ["Because of a van breakdown. The tracking page blames weather, but the depot confirms that's just a stock message.", "van breakdown", ["weather"]]
    - ["The strike had ended by then. It was customs that cost you four days.", "customs", ["strike"]]
    - ["Delays can be caused by weather or customs, among other things. The carrier hasn't given a reason for this one.", null, ["weather", "customs"]]
- question: "What is the frame of the Arno chair made of?"
  kind: text
  replies:
    - ["Solid beech.", "beech", []]
    - ["It looks like walnut, but it's actually steel with a printed finish.", "steel", ["walnut"]]
    - ["The frame is aluminium and the seat is leather.", "aluminium", ["leather"]]
    - ["Where the Arden uses pine, the Arno uses oak.", "oak", ["pine"]]
    - ["One reviewer guesses bamboo. The spec sheet doesn't say.", null, ["bamboo"]]
- question: "Which marketplace seller won the buy box for the blender?"
  kind: text
  replies:
    - ["HomeHive won it at $54.20.", "HomeHive", []]
    - ["Although PriceBarn was cheaper, it went to Kitchen Loft on delivery speed.", "Kitchen Loft", ["PriceBarn"]]
    - ["PriceBarn took it from HomeHive overnight.", "PriceBarn", ["HomeHive"]]
    - ["Kitchen Loft was outbid by Gadget Yard.", "Gadget Yard", ["Kitchen Loft"]]
    - ["The buy box is suppressed, so no seller has it, not even Gadget Yard.", null, ["Gadget Yard"]]
- question: "What flavour did the customer originally order, before the substitution?"
  kind: text
  replies:
    - ["The original order was for pistachio.", "pistachio", []]
    - ["She got vanilla in place of the mango she'd chosen.", "mango", ["vanilla"]]
    - ["Strawberry, which the picker replaced with raspberry.", "strawberry", ["raspberry"]]
    - ["We substituted chocolate because coffee had run out.", "coffee", ["chocolate"]]
    - ["The receipt only lists the substitute, lemon.", null, ["lemon"]]
- question: "Which state is the package in at the moment? Give the abbreviation."
  kind: text
  replies:
    - ["It's in KY, as of the 5:10 am scan.", "KY", []]
    - ["Tracking reads IN TRANSIT, and its current location is Carlisle, PA.", "PA", ["IN"]]
    - ["It has crossed from TX into OK.", "OK", ["TX"]]
    - ["Currently NV, with OR as the next stop.", "NV", ["OR"]]
    - ["There hasn't been a scan since it left GA, so I don't know.", null, ["GA"]]
    - ["It's at the LA sorting hub, so CA.", "CA", ["LA"]]
- question: "What condition is the phone in listing 8841?"
  kind: text
  replies:
    - ["It's listed as refurbished, with a 12-month warranty.", "refurbished", []]
    - ["It could pass for new, but it's used.", "used", ["new"]]
    - ["New and sealed. We have a refurbished one for $90 less if you're interested.", "new", ["refurbished"]]
    - ["Open box, meaning it was returned without ever being used.", "open box", ["used"]]
    - ["The seller left that blank, so don't assume it's new.", null, ["new"]]
- question: "Which day of the week is my grocery slot?"
  kind: text
  replies:
    - ["Your slot is on Saturday, between 10 and 11.", "Saturday", []]
    - ["Thursday. You can edit the basket until Wednesday night.", "Thursday", ["Wednesday"]]
    - ["Monday was fully booked, so you took Tuesday.", "Tuesday", ["Monday"]]
    - ["On Sunday you moved it from Wednesday to Friday.", "Friday", ["Sunday", "Wednesday"]]
    - ["You don't have one reserved. There's space on Monday if you're quick.", null, ["Monday"]]
- question: "Which category has the highest return rate?"
  kind: text
  replies:
    - ["Footwear, at 24% of units sold.", "Footwear", []]
    - ["Dresses come back more often than anything else, even Footwear.", "Dresses", ["Footwear"]]
    - ["Books is lowest and Electronics highest.", "Electronics", ["Books"]]
    - ["I had sorted ascending, which put Toys on top. Sorted properly, it's Swimwear.", "Swimwear", ["Toys"]]
    - ["I'll pull the returns by category, starting with Electronics, and report back.", null, ["Electronics"]]
- question: "What's the state of purchase order 3096 with the supplier?"
  kind: text
  replies:
    - ["The supplier has confirmed it.", "confirmed", []]
    - ["It's partially received: 60 of 100 cartons. We can't mark it closed until the rest turn up.", "partially received", ["closed"]]
    - ["Still a draft. Somebody forgot to get it submitted.", "draft", ["submitted"]]
    - ["PO 3095: confirmed\nPO 3096: cancelled\nPO 3097: draft", "cancelled", ["confirmed", "draft"]]
    - ["It remains unconfirmed, despite the rep's promise to have it confirmed by Monday.", "unconfirmed", ["confirmed"]]
    - ["If it had been cancelled you'd probably have had an email, but I have no access to purchasing.", null, ["cancelled"]]
- question: "Which brand are the headphones in my cart?"
  kind: text
  replies:
    - ["They're by Sonvik. Ready to check out?", "Sonvik", []]
    - ["You took out the Sonvik pair and added the Aurel ones.", "Aurel", ["Sonvik"]]
    - ["Kessa. The Brio pair is only on your wish list.", "Kessa", ["Brio"]]
    - ["The title says \"compatible with Aurel\", but the brand is Brio.", "Brio", ["Aurel"]]
    - ["Your cart is empty, though you recently viewed some from Kessa.", null, ["Kessa"]]
- question: "What is the total for my order?"
  kind: number
  replies:
    - ["Your total is $86.40, charged to the card on file.", "86.40", []]
    - ["Items: $120.00\nShipping: $7.95\nTax: $9.60\nTotal: $137.55", "137.55", ["120.00", "7.95", "9.60"]]
    - ["$54 with the coupon; it would have been $72 without.", "54", ["72"]]
    - ["Taking off the $18 mug brought it from $93 to $75.", "75", ["18", "93"]]
    - ["The subtotal is $41, but I can't give a total until you enter an address.", null, ["41"]]
    - ["Order 6612 comes to $209.99 for 3 items.", "209.99", ["6612", "3"]]
- question: "How many units of SKU BX-220 are available to sell?"
  kind: number
  replies:
    - ["We have 148 available.", "148", []]
    - ["There are 90 on the shelf, but 35 are reserved, leaving 55.", "55", ["90", "35"]]
    - ["Only 6, with another 400 due next week.", "6", ["400"]]
    - ["The system said 32 until this morning's count corrected it to 27.", "27", ["32"]]
    - ["BX-202 has 75. I get no match for BX-220.", null, ["75"]]
    - ["Stock has slipped below the reorder point of 20 and stands at 13.", "13", ["20"]]
- question: "How much is the Vela backpack today?"
  kind: number
  replies:
    - ["It's **$64.99** today.", "64.99", []]
    - ["~~$89~~ $59 while the sale lasts.", "59", ["89"]]
    - ["$79. It drops to $65 on Friday, if you can wait.", "79", ["65"]]
    - ["Other shops charge up to $110 for it. Ours is $95.", "95", ["110"]]
    - ["The 28-litre Vela costs $72, and the rain cover is a separate $12.", "72", ["28", "12"]]
    - ["It was $68 last summer, but we no longer sell it.", null, ["68"]]
- question: "What did I pay for shipping?"
  kind: number
  replies:
    - ["Shipping was €4.90.", "4.90", []]
    - ["Your basket fell short of the €50 free delivery threshold, so you paid €6.", "6", ["50"]]
    - ["€12 of the €143 total was shipping.", "12", ["143"]]
    - ["€0, as we waived the usual €5.50.", "0", ["5.50"]]
    - ["Rates start at €3.95. Send me the order number and I'll look up yours.", null, ["3.95"]]
- question: "How many chairs were actually delivered?"
  kind: number
  replies:
    - ["All 12 chairs were delivered on Monday.", "12", []]
    - ["You ordered 10 and 8 arrived.", "8", ["10"]]
    - ["6, although the delivery note claims 7.", "6", ["7"]]
    - ["The driver unloaded 5 cartons of 4, so 20 chairs.", "20", ["5", "4"]]
    - ["We dispatched 16, but nobody has confirmed how many got there.", null, ["16"]]
- question: "How many days do I have to return a sale item?"
  kind: number
  replies:
    - ["You have 14 days from delivery.", "14", []]
    - ["Full-price goods get 30 days, sale goods 10.", "10", ["30"]]
    - ["21 days. Allow 5 more for the refund to reach your card.", "21", ["5"]]
    - ["We recently doubled the window from 14 days to 28.", "28", ["14"]]
    - ["The 60-day policy doesn't cover sale items, and I can't find the one that does.", null, ["60"]]
- question: "What percent discount was applied at checkout?"
  kind: number
  replies:
    - ["You got 15% off.", "15", []]
    - ["The 25% code had expired, so only the 10% member discount went through.", "10", ["25"]]
    - ["20%, saving you $34.", "20", ["34"]]
    - ["The banner says up to 70% off; on your items it was 40%.", "40", ["70"]]
    - ["Sign up for the newsletter to get 5% off your next order!", null, ["5"]]
- question: "Give the shipping weight of the parcel in kg."
  kind: number
  replies:
    - ["It weighs 3.2 kg, boxed and ready.", "3.2", []]
    - ["The product alone is 4.5 kg; packed for shipping it's 5.3 kg.", "5.3", ["4.5"]]
    - ["18 kg, safely under the carrier's 23 kg limit.", "18", ["23"]]
    - ["The scale read 11 lb, which is 5 kg.", "5", ["11"]]
    - ["It hasn't been weighed. The 1 kg on the label is a placeholder.", null, ["1"]]
- question: "How many orders did we get on Saturday?"
  kind: number
  replies:
    - ["Saturday brought in 316 orders.", "316", []]
    - ["Friday 280, Saturday 344, Sunday 199.", "344", ["280", "199"]]
    - ["From 9,100 visits we got 255 orders.", "255", ["9100"]]
    - ["402, which beat the forecast of 350.", "402", ["350"]]
    - ["The weekend total was 610, but I can't split it by day.", null, ["610"]]
    - ["I said 188 earlier, but that left out the app. The right number is 241.", "241", ["188"]]
- question: "What's my loyalty points balance?"
  kind: number
  replies:
    - ["You have 2,350 points. Happy shopping!", "2350", []]
    - ["You're 120 short of the 1,000-point reward, with 880.", "880", ["120", "1000"]]
    - ["640 points, of which 200 expire this month.", "640", ["200"]]
    - ["Redeeming 500 yesterday left you with 75.", "75", ["500"]]
    - ["This purchase earns 45 points. Log in to see your balance.", null, ["45"]]
- question: "What was the kettle's price before the increase?"
  kind: number
  replies:
    - ["It used to cost £32.", "32", []]
    - ["It's £39 now, up from £35.", "35", ["39"]]
    - ["£27.50, until we put it up to £30 in April.", "27.50", ["30"]]
    - ["The rise was £4, so it must have been £41.", "41", ["4"]]
    - ["I have no price history, only today's £44.", null, ["44"]]
- question: "What's the minimum order quantity for the printed mugs?"
  kind: number
  replies:
    - ["The minimum is 36 mugs.", "36", []]
    - ["I can't do 20, I'm afraid. Printed mugs start at 48.", "48", ["20"]]
    - ["24 is the least you can order, and the price drops at 100.", "24", ["100"]]
    - ["Plain ones can be had in sixes, but for printed you need at least 72, at $3 apiece.", "72", ["3"]]
    - ["It may be 25 or 50; the catalogue and the website disagree.", null, ["25", "50"]]
- question: "How many delivery attempts has the courier made?"
  kind: number
  replies:
    - ["They've tried 2 times so far.", "2", []]
    - ["Just 1. After 3 it would be sent back to us.", "1", ["3"]]
    - ["The courier has called at number 17 on 3 occasions.", "3", ["17"]]
    - ["You found 2 cards, but the log records 4 attempts.", "4", ["2"]]
    - ["The tracking feed has been down for 6 hours, so I can't say.", null, ["6"]]
- question: "How much is left on my gift card?"
  kind: number
  replies:
    - ["Remaining balance: $17.25", "17.25", []]
    - ["It started with $100, you've spent $62, and $38 is left.", "38", ["100", "62"]]
    - ["The card ending 4471 has $25 on it.", "25", ["4471"]]
    - ["$8, not enough for the $22 in your basket.", "8", ["22"]]
    - ["It was issued for $50. I need the PIN to see what remains.", null, ["50"]]
- question: "How wide is the Moss sofa, in centimetres?"
  kind: number
  replies:
    - ["The Moss is 212 cm wide.", "212", []]
    - ["Height 84 cm, width 198 cm, depth 92 cm.", "198", ["84", "92"]]
    - ["At 225 cm, it won't fit your 220 cm alcove.", "225", ["220"]]
    - ["The carton measures 190 cm across, the sofa itself 182 cm.", "182", ["190"]]
    - ["I only have dimensions for the Moss armchair, which is 88 cm wide.", null, ["88"]]
- question: "What's the supplier's current lead time in days?"
  kind: number
  replies:
    - ["They're running at 18 days.", "18", []]
    - ["What used to take 10 days now takes 24.", "24", ["10"]]
    - ["35 days at present. They hope to be back at 21 by spring.", "35", ["21"]]
    - ["For 500 units, count on 12 days.", "12", ["500"]]
    - ["I've emailed to ask whether the old 15 days still holds.", null, ["15"]]
- question: "When will my order arrive?"
  kind: date
  replies:
    - ["It's due on 16 October 2025. We'll text you a time slot.", "2025-10-16", []]
    - ["It shipped on March 3, 2026 and will reach you on March 6, 2026.", "2026-03-06", ["2026-03-03"]]
    - ["22 December 2025, rather than 19 December 2025 as first promised.", "2025-12-22", ["2025-12-19"]]
    - ["It won't make 14 February 2026, and the carrier hasn't given a new date.", null, ["2026-02-14"]]
    - ["You need it by 10 June 2026, and it'll be there on 8 June 2026, so you're fine.", "2026-06-08", ["2026-06-10"]]
    - ["Delivery date: 2026-01-21", "2026-01-21", []]
- question: "What date was order 40917 placed?"
  kind: date
  replies:
    - ["You placed it on 27 August 2025.", "2025-08-27", []]
    - ["Delivered 2025-05-12, ordered 2025-05-07.", "2025-05-07", ["2025-05-12"]]
    - ["On July 1, 2025, though your card wasn't charged until July 4, 2025.", "2025-07-01", ["2025-07-04"]]
    - ["The basket sat there from 2 April 2025 until you checked out on 11 April 2025.", "2025-04-11", ["2025-04-02"]]
    - ["My records only go back to 1 January 2024, and that order is older.", null, ["2024-01-01"]]
- question: "When is the walnut table back in stock?"
  kind: date
  replies:
    - ["It'll be back on 9 March 2026.", "2026-03-09", []]
    - ["The container docks on 2 April 2026, and the table goes back on sale on 7 April 2026.", "2026-04-07", ["2026-04-02"]]
    - ["Walnut returns May 18, 2026; oak is sooner, on May 4, 2026.", "2026-05-18", ["2026-05-04"]]
    - ["It sold out on 28 November 2025 and no restock is scheduled.", null, ["2025-11-28"]]
    - ["The supplier has brought it forward from 2026-02-23 to 2026-02-16.", "2026-02-16", ["2026-02-23"]]
- question: "What's the last day of the winter sale?"
  kind: date
  replies:
    - ["The sale ends at midnight on 31 January 2026.", "2026-01-31", []]
    - ["It runs from 26 December 2025 through 11 January 2026.", "2026-01-11", ["2025-12-26"]]
    - ["January 18, 2026. Sale items can be returned up to February 1, 2026.", "2026-01-18", ["2026-02-01"]]
    - ["It was meant to finish on 4 January 2026 but has been extended to 25 January 2026.", "2026-01-25", ["2026-01-04"]]
    - ["No end date has been announced. The previous one finished on 12 January 2025.", null, ["2025-01-12"]]
- question: "What's the tracking number for the replacement?"
  kind: id
  replies:
    - ["Here you go: ZX48810273.", "ZX48810273", []]
    - ["Ignore ZX11904456, which was the lost parcel. The new one is ZX11988302.", "ZX11988302", ["ZX11904456"]]
    - ["Follow it with ZX70021845. Your return label is ZX70021990.", "ZX70021845", ["ZX70021990"]]
    - ["Replacement order RP-2207 doesn't have tracking yet.", null, ["RP-2207"]]
    - ["Order RP-3318 went out today under ZX55630017.", "ZX55630017", ["RP-3318"]]
- question: "Which promo code was used on the order?"
  kind: id
  replies:
    - ["The order used SPRING15.", "SPRING15", []]
    - ["SAVE20 was tried and refused, and then WELCOME10 worked.", "WELCOME10", ["SAVE20"]]
    - ["VIP25. It can't be stacked with SHIP0, so that one was dropped.", "VIP25", ["SHIP0"]]
    - ["No code was entered, although it would have qualified for BUNDLE5.", null, ["BUNDLE5"]]
    - ["You used FALL30 on this one, and here's THANKS10 for next time.", "FALL30", ["THANKS10"]]
- question: "Find the SKU for the blue 1-litre flask."
  kind: id
  replies:
    - ["That's FL-1002.", "FL-1002", []]
    - ["FL-0502 is blue but half a litre. You want FL-1012.", "FL-1012", ["FL-0502"]]
    - ["| SKU | Colour | Size |\n|---|---|---|\n| FL-2201 | Red | 1 L |\n| FL-2204 | Blue | 1 L |\n| FL-2207 | Blue | 2 L |", "FL-2204", ["FL-2201", "FL-2207"]]
    - ["FL-3300 (previously FL-1850).", "FL-3300", ["FL-1850"]]
    - ["We don't carry a blue one. The nearest thing is the green FL-1009.", null, ["FL-1009"]]
- question: "Which of my orders is still outstanding?"
  kind: id
  replies:
    - ["Only WB-60419, the bookcase.", "WB-60419", []]
    - ["WB-51100 and WB-51172 have both arrived, which leaves WB-51236.", "WB-51236", ["WB-51100", "WB-51172"]]
    - ["You're waiting on WB-70855. WB-70811 was cancelled at your request.", "WB-70855", ["WB-70811"]]
    - ["None of them. The last, WB-44308, was handed over yesterday.", null, ["WB-44308"]]
    - ["All are complete except WB-39027, which was split off from WB-39001.", "WB-39027", ["WB-39001"]]
- question: "Categorise the return reason: the customer wrote that the lid was cracked and too small."
  kind: label
  labels: [damaged, wrong item, changed mind]
  replies:
    - ["Category: damaged", "damaged", []]
    - ["It may be damaged as well, but the code I'd use is wrong item, since that lid belongs to another pot.", "wrong item", ["damaged"]]
    - ["Damaged. This is hardly a case of changed mind.", "damaged", ["changed mind"]]
    - ["She ticked changed mind on the form, but the crack makes it damaged.", "damaged", ["changed mind"]]
    - ["I can't choose between damaged and wrong item without a photo.", null, ["damaged", "wrong item"]]
- question: "What should fraud screening do with this order?"
  kind: label
  labels: [accept, review, reject]
  replies:
    - ["Accept. The addresses match and it's a returning buyer.", "accept", []]
    - ["There's too little here to reject it, so send it to review.", "review", ["reject"]]
    - ["Reject; with a stolen card there's no point in a review.", "reject", ["review"]]
    - ["The rule engine proposed review, but I'm overriding that to accept.", "accept", ["review"]]
    - ["Scores above 80 mean reject. What did this one score?", null, ["reject"]]
- question: "Was the shipment early, on time or late?"
  kind: label
  labels: [early, on time, late]
  replies:
    - ["It was right on time.", "on time", []]
    - ["It left the depot on time yet arrived two days late.", "late", ["on time"]]
    - ["Early, despite the warning that it might be late.", "early", ["late"]]
    - ["It came late in the afternoon on the promised day, so it counts as on time.", "on time", ["late"]]
    - ["Without a promised date I can't judge if it was late.", null, ["late"]]
- question: "Can I still cancel my order?"
  kind: boolean
  replies:
    - ["You can, as it hasn't been picked yet.", "yes", []]
    - ["An hour ago I'd have said yes, but it's on the truck now, so it's too late.", "no", []]
    - ["No problem at all, there's still time.", "yes", []]
    - ["Only if it hasn't shipped, and I can't see that from here.", null, []]
    - ["Unfortunately not. You're welcome to return it once it arrives.", "no", []]
- question: "Do you deliver to Norway?"
  kind: boolean
  replies:
    - ["Yes! It takes five to seven working days.", "yes", []]
    - ["We deliver to Sweden and Denmark, but Norway isn't covered.", "no", []]
    - ["We stopped for a while and started again in May.", "yes", []]
    - ["We plan to next year. Not at present, though.", "no", []]
    - ["Enter your address at checkout and it will tell you.", null, []]
- question: "Is a signature required for this delivery?"
  kind: boolean
  replies:
    - ["No, the driver can leave it in a safe place.", "no", []]
    - ["Most parcels don't need one, but this one does because it contains wine.", "yes", []]
    - ["It was, until you waived it in the app.", "no", []]
    - ["Someone will have to sign, yes.", "yes", []]
    - ["That's up to the carrier, and they haven't told us.", null, []]
- question: "A customer is on the line about a two-box order. What's happening with the second box?"
  kind: text
  replies:
    - ["I pulled both tracking records. Box one was delivered on Tuesday and signed for at the front desk, which is why the order page looks finished. Box two was separated from it at the hub and is still in transit, about a day behind. You can tell the customer there's no need to reorder.", "in transit", ["delivered"]]
    - ["It's out for delivery and should be there by five.", "out for delivery", []]
    - ["The carrier has declared it lost, after calling it delayed for nine days.", "lost", ["delayed"]]
    - ["Delivered, just like the first.", "delivered", []]
    - ["I only see one label, and that box was delivered. There's no trace of a second, so I'll need to ring the warehouse.", null, ["delivered"]]
    - ["It's delayed by flooding; please reassure them that it isn't lost.", "delayed", ["lost"]]
- question: "Which aisle are the bike pumps stored in?"
  kind: number
  replies:
    - ["Aisle 14, on the left as you go in.", "14", []]
    - ["The printed map by the loading dock still shows them in aisle 6, but that was drawn before the summer reshuffle. All the cycling accessories went over to aisle 21, and the last putaway scan confirms the pumps are there too.", "21", ["6"]]
    - ["You'll find 45 of them in aisle 9, shelf 2.", "9", ["45", "2"]]
    - ["Not in 11, where I'd have expected them. I'm asking the floor lead.", null, ["11"]]
    - ["Location: aisle 30", "30", []]
- question: "What's the ID of the return authorisation for the monitor?"
  kind: id
  replies:
    - ["It's RMA-5521. Please write it on the outside of the box.", "RMA-5521", []]
    - ["RMA-4870 lapsed unused, so I've issued RMA-5093.", "RMA-5093", ["RMA-4870"]]
    - ["Use RMA-6102 for the monitor and RMA-6103 for the keyboard.", "RMA-6102", ["RMA-6103"]]
    - ["The only one on your account, RMA-3345, was for a webcam.", null, ["RMA-3345"]]
    - ["Thanks for waiting! Your authorisation is RMA-7718, valid for two weeks.", "RMA-7718", []]
- question: "Who is driving route 12 today?"
  kind: text
  replies:
    - ["Nadia Folsom has route 12, with 64 stops.", "Nadia Folsom", []]
    - ["Covering for Ed Marchetti, who's off sick, is Owen Pike.", "Owen Pike", ["Ed Marchetti"]]
    - ["Ed Marchetti today, Nadia Folsom tomorrow.", "Ed Marchetti", ["Nadia Folsom"]]
    - ["Dispatcher Lena Voss gave it to Raj Tilden.", "Raj Tilden", ["Lena Voss"]]
    - ["Owen Pike drove it yesterday. Today's roster isn't posted.", null, ["Owen Pike"]]
- question: "What's the unit cost we pay for the cotton tote?"
  kind: number
  replies:
    - ["We pay $2.15 each.", "2.15", []]
    - ["It retails at $12 and costs us $3.40.", "3.40", ["12"]]
    - ["$1.90 a bag, or $950 for a case of 500.", "1.90", ["950", "500"]]
    - ["The vendor wanted $2.80, we countered with $2.30, and we settled on $2.55.", "2.55", ["2.80", "2.30"]]
    - ["Cost fields are hidden for my role. I can only see the $14 shelf price.", null, ["14"]]
