# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the status of shipment SH-20417?"
  kind: text
  replies:
    - ["SH-20417 is in transit and running on schedule.", "in transit", []]
    - ["It's out for delivery, so it should be delivered by five.", "out for delivery", ["delivered"]]
    - ["The portal said delivered, but that scan was a mistake. The carrier has since declared it lost.", "lost", ["delivered"]]
    - ["Delivered this morning, after two days of being delayed by snow.", "delivered", ["delayed"]]
    - ["Nothing comes up under that number. SH-20471 is in transit; could that be the one?", null, ["in transit"]]
    - ["Far from being cancelled, it's booked, with a truck coming on Monday.", "booked", ["cancelled"]]
- question: "Which carrier is hauling load 7752?"
  kind: text
  replies:
    - ["Redline Haulage has it. The driver checked in an hour ago.", "Redline Haulage", []]
    - ["We tendered it to Baxter Freight, who turned it down, and Northway Transport picked it up.", "Northway Transport", ["Baxter Freight"]]
    - ["Colter Trucking is hauling it; Apex Brokerage only arranged the load.", "Colter Trucking", ["Apex Brokerage"]]
    - ["7751 is with Northway Transport, 7752 with Baxter Freight and 7753 with Redline Haulage.", "Baxter Freight", ["Northway Transport", "Redline Haulage"]]
    - ["The load is still uncovered. Colter Trucking has quoted, but we haven't accepted.", null, ["Colter Trucking"]]
    - ["Pike Carriers took over when Redline Haulage's tractor broke down.", "Pike Carriers", ["Redline Haulage"]]
- question: "At which port will the container be discharged?"
  kind: text
  replies:
    - ["It comes off at **Rotterdam**.", "Rotterdam", []]
    - ["Loaded in Ningbo, the box will be discharged at Felixstowe.", "Felixstowe", ["Ningbo"]]
    - ["Antwerp, since the vessel is skipping Hamburg because of the strike.", "Antwerp", ["Hamburg"]]
    - ["The booking said Oakland, but the line has diverted it to Tacoma. From there it goes by rail to Chicago.", "Tacoma", ["Oakland", "Chicago"]]
    - ["The line hasn't decided between Genoa and La Spezia.", null, ["Genoa", "La Spezia"]]
    - ["Port of loading: Santos\nPort of discharge: Valencia\nFree time: 7 days", "Valencia", ["Santos"]]
- question: "Where does customs entry 4408 stand?"
  kind: text
  replies:
    - ["The entry is cleared, and you can collect the goods.", "cleared", []]
    - ["It has yet to be released; it's currently under examination.", "under examination", ["released"]]
    - ["Customs lifted the hold at noon, so the entry has gone from held to released.", "released", ["held"]]
    - ["Rejected, for a missing importer number. The broker's message that it had cleared was about another entry.", "rejected", ["cleared"]]
    - ["Entries like this have usually cleared within a day, but the customs system is offline and I can't check.", null, ["cleared"]]
    - ["So far it's merely submitted. We expect it to be accepted tonight.", "submitted", ["accepted"]]
- question: "Which warehouse is order 66120 shipping from?"
  kind: text
  replies:
    - ["It ships from Reno, this afternoon.", "Reno", []]
    - ["Dayton was out of stock, so the order was reassigned to Memphis.", "Memphis", ["Dayton"]]
    - ["From Allentown to the customer's site in Boston.", "Allentown", ["Boston"]]
    - ["Although Reno is closer, Dayton is fulfilling it, because it can send everything in one go.", "Dayton", ["Reno"]]
    - ["Allocation runs at midnight. Both Memphis and Fresno have stock, so it might be either.", null, ["Memphis", "Fresno"]]
    - ["Fresno. Any returns should go to Allentown, though.", "Fresno", ["Allentown"]]
- question: "Who signed for the pallets?"
  kind: text
  replies:
    - ["They were signed for by Nina Kowal at 10:42.", "Nina Kowal", []]
    - ["Driver Ed Sorley handed them over to Raj Mehta, who signed the receipt.", "Raj Mehta", ["Ed Sorley"]]
    - ["Carl Dunn signed on behalf of Beth Amory, the named contact.", "Carl Dunn", ["Beth Amory"]]
    - ["The signature is illegible. Nina Kowal was on shift, but says it isn't hers.", null, ["Nina Kowal"]]
    - ["I first read the name as Joe Barnes, but on zooming in it's clearly Jo Burnett.", "Jo Burnett", ["Joe Barnes"]]
    - ["Beth Amory, with a note about torn shrink-wrap.", "Beth Amory", []]
- question: "Which Incoterm was agreed for the Valdez order?"
  kind: text
  replies:
    - ["The order is on DAP terms.", "DAP", []]
    - ["The buyer pushed for DDP, but in the end both sides settled on CIF.", "CIF", ["DDP"]]
    - ["FCA. The FOB on the pro forma is a leftover from an old template.", "FCA", ["FOB"]]
    - ["Amendment 2 replaced EXW with FOB.", "FOB", ["EXW"]]
    - ["The contract names no Incoterm. I'd suggest proposing CPT to them.", null, ["CPT"]]
    - ["Unlike their earlier orders, which were all CIF, this one is EXW.", "EXW", ["CIF"]]
- question: "Who is the consignee on the bill of lading?"
  kind: text
  replies:
    - ["The consignee is Harlan Textiles.", "Harlan Textiles", []]
    - ["Shipper: Jinhai Plastics\nConsignee: Moreau Toys\nNotify party: Quayside Brokers", "Moreau Toys", ["Jinhai Plastics", "Quayside Brokers"]]
    - ["It's consigned to Westmere Bank, even though Harlan Textiles is the actual buyer.", "Westmere Bank", ["Harlan Textiles"]]
    - ["The cargo was resold at sea and the bill reissued, so Oster Metals now appears in place of Dale Alloys.", "Oster Metals", ["Dale Alloys"]]
    - ["That box is blank on the draft. Only the shipper, Jinhai Plastics, is filled in.", null, ["Jinhai Plastics"]]
    - ["Brandt Tools is receiving the goods from Kato Works and is named as consignee.", "Brandt Tools", ["Kato Works"]]
- question: "The customer needs the parts by Friday. By what mode are they travelling?"
  kind: text
  replies:
    - ["By air, landing on Wednesday night.", "air", []]
    - ["Sea would have taken a month, so we put them on rail.", "rail", ["sea"]]
    - ["They're going by road. We can still upgrade to air if you approve the cost today.", "road", ["air"]]
    - ["The request for air was refused and the parts remain on the sea booking, so Friday won't be met.", "sea", ["air"]]
    - ["I'm getting quotes for both air and road, and will confirm once one is booked.", null, ["air", "road"]]
    - ["We switched them from rail to road at the last minute.", "road", ["rail"]]
- question: "What country of origin is declared for the bicycles?"
  kind: text
  replies:
    - ["The declared origin is Taiwan.", "Taiwan", []]
    - ["They were shipped out of Singapore, but the declaration gives Cambodia as the origin.", "Cambodia", ["Singapore"]]
    - ["Portugal, where they're assembled from frames made in China.", "Portugal", ["China"]]
    - ["The broker amended the origin to Vietnam after wrongly entering Thailand.", "Vietnam", ["Thailand"]]
    - ["I don't have the declaration. The seller is based in Germany, but that needn't be the origin.", null, ["Germany"]]
    - ["For the helmets it's China, and for the bicycles, Poland.", "Poland", ["China"]]
- question: "Who's driving route 14 tomorrow?"
  kind: text
  replies:
    - ["Tomorrow it's Marek Zielin, starting at 6.", "Marek Zielin", []]
    - ["Dora Finch is covering for Hal Jensen, who's off sick.", "Dora Finch", ["Hal Jensen"]]
    - ["Today it's Sue Abara and tomorrow it's Leo Marsh.", "Leo Marsh", ["Sue Abara"]]
    - ["Hal Jensen drives, with Tim Rourke riding along as a trainee.", "Hal Jensen", ["Tim Rourke"]]
    - ["Leo Marsh is out of hours and can't, and dispatch hasn't found anyone else.", null, ["Leo Marsh"]]
    - ["Marek Zielin and Sue Abara swapped, which puts her on 14 and him on 9.", "Sue Abara", ["Marek Zielin"]]
- question: "Which vessel was the cargo first booked on?"
  kind: text
  replies:
    - ["The first booking was on the Nordic Tern.", "Nordic Tern", []]
    - ["It sailed on the Pacific Laurel after being rolled from the Cape Marin.", "Cape Marin", ["Pacific Laurel"]]
    - ["Originally the Iris Bay; now the Nordic Tern.", "Iris Bay", ["Nordic Tern"]]
    - ["The history shows Pacific Laurel, then Iris Bay, then Cape Marin, in that order.", "Pacific Laurel", ["Iris Bay", "Cape Marin"]]
    - ["It's aboard the Cape Marin at present, but the earlier booking was overwritten and I can't recover it.", null, ["Cape Marin"]]
    - ["That was the Baltic Wren, voyage 112W.", "Baltic Wren", []]
- question: "What caused the delay on the Lyon run?"
  kind: text
  replies:
    - ["A flat tyre, just south of Dijon.", "flat tyre", []]
    - ["The driver blamed traffic, but the telematics show that the cause was late loading.", "late loading", ["traffic"]]
    - ["It was fog, not the strike, which had ended the day before.", "fog", ["strike"]]
    - ["We've ruled out a breakdown and are still looking into it.", null, ["breakdown"]]
    - ["Roadworks held up the Lille run. For Lyon the problem was missing paperwork.", "missing paperwork", ["roadworks"]]
    - ["The truck got through the snow without trouble, only to lose four hours to a breakdown.", "breakdown", ["snow"]]
- question: "Name the carrier with the best on-time record last quarter."
  kind: text
  replies:
    - ["Sable Express, with 97.8% on time.", "Sable Express", []]
    - ["Pike Carriers overtook long-time leader Sable Express.", "Pike Carriers", ["Sable Express"]]
    - ["| Carrier | On time |\n|---|---|\n| Baxter Freight | 91% |\n| Tern Logistics | 96% |\n| Pike Carriers | 88% |\n\nTern Logistics did best.", "Tern Logistics", ["Baxter Freight", "Pike Carriers"]]
    - ["Colter Trucking was the cheapest, but nobody was more punctual than Baxter Freight.", "Baxter Freight", ["Colter Trucking"]]
    - ["I can't rank them, as only Tern Logistics has sent in its figures.", null, ["Tern Logistics"]]
    - ["Northway Transport came first, a hair ahead of Redline Haulage.", "Northway Transport", ["Redline Haulage"]]
- question: "What kind of trailer was dispatched for the pickup?"
  kind: text
  replies:
    - ["We sent a flatbed.", "flatbed", []]
    - ["You ordered a reefer, but the carrier dispatched a dry van. We're chasing them.", "dry van", ["reefer"]]
    - ["A step deck, as the machine is too tall for a flatbed.", "step deck", ["flatbed"]]
    - ["Nothing has been dispatched. Would a curtainsider do?", null, ["curtainsider"]]
    - ["With no dry van free, a reefer went out with its cooling turned off.", "reefer", ["dry van"]]
    - ["Equipment: tanker\nUnit: 5518\nLeft the yard: 07:20", "tanker", []]
- question: "In which city was the trailer last scanned?"
  kind: text
  replies:
    - ["Its last scan was in Omaha at 4:10 a.m.", "Omaha", []]
    - ["It was last scanned in Tulsa, en route from Dallas to St. Louis.", "Tulsa", ["Dallas", "St. Louis"]]
    - ["It ought to be in Denver by now, but there's been no scan since Salina.", "Salina", ["Denver"]]
    - ["Mon: Toledo\nTue: Gary\nWed (latest): Madison", "Madison", ["Toledo", "Gary"]]
    - ["There are no scans at all for this trailer. It was supposed to start from Boise.", null, ["Boise"]]
    - ["Knoxville. The Nashville ping came from the tractor, after it had dropped the trailer.", "Knoxville", ["Nashville"]]
- question: "How did the damage claim against the haulier turn out?"
  kind: text
  replies:
    - ["It was settled last week for €2,100.", "settled", []]
    - ["They denied it, citing poor packaging. It might have been accepted had the damage been noted on delivery.", "denied", ["accepted"]]
    - ["Rejected at first, the claim was paid once we sent the photos.", "paid", ["rejected"]]
    - ["The haulier's insurer won't say whether it'll be accepted.", null, ["accepted"]]
    - ["We got the shortage claim paid, but the damage claim was withdrawn.", "withdrawn", ["paid"]]
- question: "Which customs broker filed the declaration?"
  kind: text
  replies:
    - ["Quayside Brokers filed it on Monday.", "Quayside Brokers", []]
    - ["It was filed for Moreau Toys by Linden Customs.", "Linden Customs", ["Moreau Toys"]]
    - ["Gateway Clearance did. Our usual broker, Linden Customs, has no office at that port.", "Gateway Clearance", ["Linden Customs"]]
    - ["Quayside Brokers say it wasn't them, and the filer code is cut off on my copy.", null, ["Quayside Brokers"]]
    - ["Gateway Clearance prepared a draft, but Ferris Trade Services made the actual filing.", "Ferris Trade Services", ["Gateway Clearance"]]
- question: "Which document is missing from the export file?"
  kind: text
  replies:
    - ["We still need the packing list.", "packing list", []]
    - ["The commercial invoice and packing list are both there; what's lacking is the certificate of origin.", "certificate of origin", ["commercial invoice", "packing list"]]
    - ["Only the export licence, now that the bill of lading has turned up.", "export licence", ["bill of lading"]]
    - ["The checker says \"incomplete\" without saying why. It's not the commercial invoice, which I can see.", null, ["commercial invoice"]]
    - ["The commercial invoice. An insurance certificate isn't required on these terms.", "commercial invoice", ["insurance certificate"]]
- question: "Give the airport code where the freight changes planes."
  kind: text
  replies:
    - ["It connects at DOH.", "DOH", []]
    - ["The routing is PVG to ANC to ORD, so the transfer is at ANC.", "ANC", ["PVG", "ORD"]]
    - ["It now goes through LUX, as the FRA connection was full.", "LUX", ["FRA"]]
    - ["SIN, before carrying on to PER.", "SIN", ["PER"]]
    - ["The waybill shows only the origin, MAD, and the destination, BOG. No transfer point is listed.", null, ["MAD", "BOG"]]
- question: "What stage is pick wave 308 at?"
  kind: text
  replies:
    - ["Wave 308 is packed.", "packed", []]
    - ["Everything's been picked, but none of it is packed.", "picked", ["packed"]]
    - ["It is staged at door 6, waiting to be loaded.", "staged", ["loaded"]]
    - ["307 has shipped, while 308 is paused for a stock recount.", "paused", ["shipped"]]
    - ["The plan had it loaded by two, but the scanners are down and I have no live status.", null, ["loaded"]]
- question: "Which border crossing did the truck use?"
  kind: text
  replies:
    - ["It crossed at Laredo around midday.", "Laredo", []]
    - ["To dodge a six-hour queue at Laredo, the driver went through Eagle Pass.", "Eagle Pass", ["Laredo"]]
    - ["Nogales, although the manifest still lists El Paso.", "Nogales", ["El Paso"]]
    - ["It hasn't crossed. The plan is to try Pharr in the morning.", null, ["Pharr"]]
    - ["Turned away at Calexico, it eventually got across at Otay Mesa.", "Otay Mesa", ["Calexico"]]
- question: "Who manages the Tilbury depot?"
  kind: text
  replies:
    - ["Angela Rudd is the depot manager.", "Angela Rudd", []]
    - ["Kofi Mensah does, assisted by shift lead Paula Stern.", "Kofi Mensah", ["Paula Stern"]]
    - ["Neil Archer takes over next month; until then Angela Rudd is in charge.", "Angela Rudd", ["Neil Archer"]]
    - ["Paula Stern, who was promoted when Kofi Mensah moved to head office.", "Paula Stern", ["Kofi Mensah"]]
    - ["The directory has Neil Archer for Thurrock but no entry for Tilbury.", null, ["Neil Archer"]]
- question: "Which service level was the parcel sent with?"
  kind: text
  replies:
    - ["It went Express.", "Express", []]
    - ["You paid for Standard and we bumped it up to Overnight at no charge.", "Overnight", ["Standard"]]
    - ["Economy, because lithium batteries can't travel by Express.", "Economy", ["Express"]]
    - ["The Priority label was voided and the parcel left under a Standard one.", "Standard", ["Priority"]]
    - ["Checkout preselects Standard, but I can't see what the sender picked.", null, ["Standard"]]
- question: "Which product came up short in the cycle count?"
  kind: text
  replies:
    - ["We were 14 short on desk lamps.", "desk lamps", []]
    - ["Kettles were over and toasters were under.", "toasters", ["kettles"]]
    - ["It looked like blenders until we found them in the wrong bay. The real shortage is in kettles.", "kettles", ["blenders"]]
    - ["Floor fans, by two cartons; heaters matched exactly.", "floor fans", ["heaters"]]
    - ["The count is still going on. So far only toasters have been done, and they tally.", null, ["toasters"]]
- question: "Who has to pay the demurrage?"
  kind: text
  replies:
    - ["That falls to Dale Alloys under clause 9.", "Dale Alloys", []]
    - ["Meridian Lines is billing it, and Oster Metals must pay.", "Oster Metals", ["Meridian Lines"]]
    - ["Kato Works argued that Brandt Tools should, but the arbitrator put the whole bill on Kato Works.", "Kato Works", ["Brandt Tools"]]
    - ["Oster Metals and Tern Logistics each say the other does, and it's unresolved.", null, ["Oster Metals", "Tern Logistics"]]
    - ["Tern Logistics, whose late paperwork caused it. Moreau Toys won't be charged anything.", "Tern Logistics", ["Moreau Toys"]]
- question: "In what currency is the freight invoice made out?"
  kind: text
  replies:
    - ["It's made out in USD, payable in 30 days.", "USD", []]
    - ["The quote was in USD, but they've invoiced in EUR.", "EUR", ["USD"]]
    - ["SGD. The CNY amount you saw is the value of the goods.", "SGD", ["CNY"]]
    - ["We asked for it to be reissued in GBP; they declined, and it stays in DKK.", "DKK", ["GBP"]]
    - ["It just has a dollar sign, which could mean CAD or USD.", null, ["CAD", "USD"]]
- question: "What is the gross weight of the consignment in kg?"
  kind: number
  replies:
    - ["Gross weight is 8,420 kg.", "8420", []]
    - ["The goods are 1,150 kg net, and 90 kg of packaging brings that to 1,240 kg gross.", "1240", ["1150", "90"]]
    - ["The shipper declared 18,000 kg, but the weighbridge showed that it's really 19,360.", "19360", ["18000"]]
    - ["312 kg gross, though you'll be billed on a volumetric weight of 480 kg.", "312", ["480"]]
    - ["It hasn't been weighed. The truck can take up to 24,000 kg.", null, ["24000"]]
    - ["It weighs 2.6 tonnes, or 2,600 kg, spread over 4 crates.", "2600", ["4"]]
- question: "How many pallets were received on PO 9184?"
  kind: number
  replies:
    - ["We received 22 pallets, all in good condition.", "22", []]
    - ["Only 18 of the 24 ordered came in. The other 6 follow on Friday.", "18", ["24", "6"]]
    - ["Two trucks brought 26 and 14, making 40.", "40", ["26", "14"]]
    - ["The advice note says 12, but the dock counted and booked in 11.", "11", ["12"]]
    - ["PO 9184 is for 30 pallets; I can't get at the receiving log to see how many arrived.", null, ["30", "9184"]]
    - ["Nine, through door 4. The 16 you may have seen were for PO 9148.", "9", ["4", "16"]]
- question: "How much import duty was assessed?"
  kind: number
  replies:
    - ["Duty was assessed at $1,876.50.", "1876.50", []]
    - ["At 6.5% on a customs value of $40,000, it came to $2,600.", "2600", ["6.5", "40000"]]
    - ["Duty: €420\nImport VAT: €2,188\nTotal payable: €2,608", "420", ["2188", "2608"]]
    - ["$0, thanks to the trade agreement. Without the origin certificate you'd have owed $3,150.", "0", ["3150"]]
    - ["Customs hasn't assessed it yet. We've lodged a $5,000 deposit in the meantime.", null, ["5000"]]
    - ["We'd budgeted £900, and the assessment came in at £1,340.", "1340", ["900"]]
- question: "How many days is the transit from Busan to Long Beach?"
  kind: number
  replies:
    - ["It takes 13 days.", "13", []]
    - ["Port to port it's 14 days; allow 21 door to door.", "14", ["21"]]
    - ["Slow steaming has stretched it from 12 days to 16.", "16", ["12"]]
    - ["Busan to Seattle is 11 days, and Long Beach takes 4 more, so 15.", "15", ["11", "4"]]
    - ["I have no schedule for that lane, just Shanghai to Long Beach at 18 days.", null, ["18"]]
    - ["Transit is 17 days, with 2 sailings a week.", "17", ["2"]]
- question: "What rate did we agree for the Chicago to Atlanta load?"
  kind: number
  replies:
    - ["We agreed $1,950 all in.", "1950", []]
    - ["They opened at $2,400, we offered $1,900, and we shook hands on $2,150.", "2150", ["2400", "1900"]]
    - ["$1,780 for the 720 miles, which is under the market average of $1,990.", "1780", ["720", "1990"]]
    - ["Their invoice for $2,300 is wrong. The signed confirmation says $2,050.", "2050", ["2300"]]
    - ["There's no deal so far; our offer of $1,850 is still unanswered.", null, ["1850"]]
    - ["The backhaul is $1,200, and the leg you're asking about is $2,225.", "2225", ["1200"]]
- question: "What temperature is the reefer set to, in °C?"
  kind: number
  replies:
    - ["The set point is 4°C.", "4", []]
    - ["It's reading 7°C against a set point of 2°C, so an engineer is on the way.", "2", ["7"]]
    - ["13.5°C, as the bananas need. The alarm trips at 16.", "13.5", ["16"]]
    - ["The driver turned it down from 8 to 5 at the shipper's request.", "5", ["8"]]
    - ["The booking calls for 3°C, but the unit isn't reporting, so I can't confirm its actual setting.", null, ["3"]]
    - ["Set to -18°C, and it has never been warmer than -16°C on this trip.", "-18", ["-16"]]
- question: "How full is the Venlo warehouse, as a percentage?"
  kind: number
  replies:
    - ["Venlo is 78% full.", "78", []]
    - ["It's at 93%, well over our 85% target.", "93", ["85"]]
    - ["With 36% of the slots empty, occupancy is 64%.", "64", ["36"]]
    - ["81% today, and we expect 97% once the Christmas stock is in.", "81", ["97"]]
    - ["Venlo's feed is down. The network as a whole is at 74%.", null, ["74"]]
    - ["Tilburg is at 88%, Venlo at 69% and Breda at 55%.", "69", ["88", "55"]]
- question: "How many stops are on route 22 today?"
  kind: number
  replies:
    - ["There are 31 stops today.", "31", []]
    - ["It had 19, but 3 customers cancelled, leaving 16.", "16", ["19", "3"]]
    - ["Route 22 has 27 stops, and the driver has done 10 of them.", "27", ["22", "10"]]
    - ["Just 12, versus about 40 on a normal day.", "12", ["40"]]
    - ["Today's plan isn't out. Yesterday there were 25.", null, ["25"]]
- question: "Tell me how many free days we get at the terminal."
  kind: number
  replies:
    - ["You get seven free days.", "7", []]
    - ["The tariff allows 4, but our contract extends that to 10.", "10", ["4"]]
    - ["5 days, after which it's $150 a day.", "5", ["150"]]
    - ["We asked for 21 and were given 14.", "14", ["21"]]
    - ["It varies from 3 to 10 by terminal, and the booking doesn't say which one we're using.", null, ["3", "10"]]
- question: "How many units of SKU 4410 are available to ship?"
  kind: number
  replies:
    - ["You can ship 1,260 units today.", "1260", []]
    - ["There are 500 on hand, but 180 are reserved, so 320 are available.", "320", ["500", "180"]]
    - ["75 right now. Another 600 are due in next week.", "75", ["600"]]
    - ["I pulled up 940, then noticed that was SKU 4401. For 4410 it's 208.", "208", ["940", "4401"]]
    - ["SKU 4410 comes in cases of 24, but the stock query failed.", null, ["24", "4410"]]
- question: "What's this week's fuel surcharge, in percent?"
  kind: number
  replies:
    - ["This week it's 18.5%.", "18.5", []]
    - ["It eased to 22% from last week's 23.5%.", "22", ["23.5"]]
    - ["With diesel at $3.92 a gallon, the table gives 27%.", "27", ["3.92"]]
    - ["16.25% until Sunday, then 17%.", "16.25", ["17"]]
    - ["The carrier hasn't published it. The contract caps it at 30%.", null, ["30"]]
- question: "How long is the revised route, in kilometres?"
  kind: number
  replies:
    - ["The revised route is 486 km.", "486", []]
    - ["Avoiding the tunnel adds 65 km to the original 540, for 605 km.", "605", ["65", "540"]]
    - ["It's 372 km and takes about 5 hours, where the old one was 410 km.", "372", ["5", "410"]]
    - ["Leg one is 220 km and leg two 195 km: 415 km in total.", "415", ["220", "195"]]
    - ["The planner is still recalculating. Before the revision it was 730 km.", null, ["730"]]
- question: "How many cartons were damaged?"
  kind: number
  replies:
    - ["Six cartons, all crushed at one corner.", "6", []]
    - ["Out of 240 cartons, 13 were damaged and 227 were fine.", "13", ["240", "227"]]
    - ["The customer reported 20, but the surveyor established that only 8 were.", "8", ["20"]]
    - ["4 were damaged. Separately, 2 never arrived.", "4", ["2"]]
    - ["The receipt for the 96 cartons just says \"some wet\", with no count.", null, ["96"]]
- question: "Which dock door is the 2 p.m. truck assigned to?"
  kind: number
  replies:
    - ["Door 17, please.", "17", []]
    - ["Door 5's leveller is broken, so it's been moved to 8.", "8", ["5"]]
    - ["Send it in through gate 3 and on to door 26.", "26", ["3"]]
    - ["It has door 11; door 12 is for the later truck.", "11", ["12"]]
    - ["No door is assigned yet, though 9 and 10 are both free.", null, ["9", "10"]]
- question: "What value was originally declared to customs for the machinery?"
  kind: number
  replies:
    - ["The original declaration was for $86,000.", "86000", []]
    - ["Customs uplifted it to €145,000 from the €120,000 first declared.", "120000", ["145000"]]
    - ["$1.4 million, later amended to $1.25 million to reflect a discount.", "1400000", ["1250000"]]
    - ["It's insured for $66,000, but was declared at $60,000.", "60000", ["66000"]]
    - ["I have only the amended entry, at $98,500. The first version isn't on file.", null, ["98500"]]
- question: "How many hours did the driver wait at the shipper?"
  kind: number
  replies:
    - ["He waited 3 hours.", "3", []]
    - ["The wait was 5.5 hours. The first 2 are free, so we can bill 3.5.", "5.5", ["2", "3.5"]]
    - ["She logged 6, but the gate records prove it was 4.", "4", ["6"]]
    - ["Just 1 hour at the shipper; the 7-hour wait was at the receiver.", "1", ["7"]]
    - ["No departure time was recorded, so I can't tell. Detention pays $60 an hour.", null, ["60"]]
- question: "What's the vessel's current ETA?"
  kind: date
  replies:
    - ["She's due on 18 March 2025.", "2025-03-18", []]
    - ["The ETA has slipped from 2 June 2025 to 9 June 2025.", "2025-06-09", ["2025-06-02"]]
    - ["October 21, 2025, having sailed on September 24, 2025.", "2025-10-21", ["2025-09-24"]]
    - ["The line has withdrawn its ETA of 5 January 2026 and hasn't given a new one.", null, ["2026-01-05"]]
    - ["ETD: 2025-07-03\nETA: 2025-07-29\nDoor delivery: 2025-08-04", "2025-07-29", ["2025-07-03", "2025-08-04"]]
- question: "When was the freight actually picked up?"
  kind: date
  replies:
    - ["It was collected on April 8, 2025, at about 11.", "2025-04-08", []]
    - ["Pickup was booked for 12 May 2025, but the truck didn't come until 14 May 2025.", "2025-05-14", ["2025-05-12"]]
    - ["On 3 February 2025, and it was delivered on 6 February 2025.", "2025-02-03", ["2025-02-06"]]
    - ["It's been ready since 19 August 2025 and is still sitting on the dock.", null, ["2025-08-19"]]
    - ["The bill is dated 30 October 2024, though the driver only loaded on 1 November 2024.", "2024-11-01", ["2024-10-30"]]
- question: "By what date must the empty container be returned?"
  kind: date
  replies:
    - ["Please have it back by 27 June 2025.", "2025-06-27", []]
    - ["You took it out on 4 March 2025, and it's due back on 11 March 2025.", "2025-03-11", ["2025-03-04"]]
    - ["The deadline remains May 9, 2025; our request for May 16, 2025 was refused.", "2025-05-09", ["2025-05-16"]]
    - ["The clock only starts at discharge, which is expected on 2 December 2025, so there's no return date yet.", null, ["2025-12-02"]]
    - ["Ignore the notice that says 15 July 2025. The line has extended it to 22 July 2025.", "2025-07-22", ["2025-07-15"]]
- question: "When does the carrier's cargo insurance expire?"
  kind: date
  replies:
    - ["Their cover expires on 2026-04-30.", "2026-04-30", []]
    - ["The policy runs from January 15, 2025 through January 14, 2026.", "2026-01-14", ["2025-01-15"]]
    - ["Cargo cover ends on 31 October 2025, and liability on 28 February 2026.", "2025-10-31", ["2026-02-28"]]
    - ["We asked for the certificate on 7 May 2025 and still don't have it.", null, ["2025-05-07"]]
    - ["It would have lapsed on 1 June 2025, but they renewed to 1 June 2026.", "2026-06-01", ["2025-06-01"]]
- question: "Which container are the floor tiles in?"
  kind: id
  replies:
    - ["They're in MRDU4471902.", "MRDU4471902", []]
    - ["TRNU8820135 had a leaking roof, so the tiles were restuffed into TRNU6604718.", "TRNU6604718", ["TRNU8820135"]]
    - ["CPLU1193056 holds the tiles, and CPLU1193077 the grout.", "CPLU1193056", ["CPLU1193077"]]
    - ["No container has been assigned to booking BK-55210 yet.", null, ["BK-55210"]]
    - ["Under seal SL-90417, in container MRDU7305528.", "MRDU7305528", ["SL-90417"]]
- question: "I need the tracking number for the replacement shipment."
  kind: id
  replies:
    - ["Sure, it's SX-7740215.", "SX-7740215", []]
    - ["The lost parcel was SX-1102938; its replacement is travelling as SX-1187460.", "SX-1187460", ["SX-1102938"]]
    - ["Track it with PK-50933. RT-20418 is the label for sending the broken one back.", "PK-50933", ["RT-20418"]]
    - ["You'll get one when order OR-6671 leaves the warehouse.", null, ["OR-6671"]]
    - ["I gave you NW-3381 earlier by mistake. Please use NW-3318.", "NW-3318", ["NW-3381"]]
- question: "Which bin holds the spare conveyor belts?"
  kind: id
  replies:
    - ["Bin C-14-02.", "C-14-02", []]
    - ["They were relocated to D-03-11 from A-22-05 last week.", "D-03-11", ["A-22-05"]]
    - ["The system says B-09-01, but that's empty; I found them in B-09-04.", "B-09-04", ["B-09-01"]]
    - ["I checked E-01-07 and they aren't there. I'll keep looking.", null, ["E-01-07"]]
    - ["Look in F-12-03, just above the rollers in F-12-02.", "F-12-03", ["F-12-02"]]
- question: "Where should I e-mail the proof of delivery?"
  kind: id
  replies:
    - ["Send it to pod@northway.example, thanks.", "pod@northway.example", []]
    - ["Nobody reads ops@baxter.example any more. Use billing@baxter.example.", "billing@baxter.example", ["ops@baxter.example"]]
    - ["To docs@tern.example; claims@tern.example is only for damage reports.", "docs@tern.example", ["claims@tern.example"]]
    - ["They don't take them by e-mail, so don't use info@pike.example. Upload it in the portal.", null, ["info@pike.example"]]
    - ["The request came from noreply@sable.example, but it asks you to reply to j.ortiz@sable.example.", "j.ortiz@sable.example", ["noreply@sable.example"]]
- question: "Which lane did customs route the declaration to?"
  kind: label
  labels: [green, orange, red]
  replies:
    - ["Green, so no checks at all.", "green", []]
    - ["It began in orange and was escalated to red after the document check.", "red", ["orange"]]
    - ["It's orange, which means paperwork only and none of the unpacking you get with red.", "orange", ["red"]]
    - ["We feared red, but it sailed through on green.", "green", ["red"]]
    - ["There's no routing message yet. Most of our entries go green.", null, ["green"]]
- question: "How is this load booked?"
  kind: label
  labels: [FTL, LTL, parcel]
  replies:
    - ["It's booked as FTL.", "FTL", []]
    - ["Too heavy for parcel and too small for FTL, it's booked LTL.", "LTL", ["parcel", "FTL"]]
    - ["We merged three LTL orders into one FTL booking.", "FTL", ["LTL"]]
    - ["Parcel, which worked out $40 cheaper than LTL.", "parcel", ["LTL"]]
    - ["It isn't booked. Give me the dimensions and I'll see if LTL fits.", null, ["LTL"]]
- question: "Rate the delivery against its appointment window."
  kind: label
  labels: [early, on time, late]
  replies:
    - ["On time: 09:20 for a nine-to-ten slot.", "on time", []]
    - ["The truck left late but made up the hours and arrived on time.", "on time", ["late"]]
    - ["The carrier marked it on time, yet the gate log shows it was 50 minutes late.", "late", ["on time"]]
    - ["It was early, by two hours. Last week's was the late one.", "early", ["late"]]
    - ["Without an arrival stamp I can't say whether it was late.", null, ["late"]]
- question: "Is the cargo classed as dangerous goods?"
  kind: boolean
  replies:
    - ["Yes, it's class 3, flammable liquid.", "yes", []]
    - ["The solvent version would be, but this paint is water-based and unregulated.", "no", []]
    - ["The shipper ticked \"no\", wrongly: these batteries are class 9 dangerous goods.", "yes", []]
    - ["It isn't, so you can book it as general cargo.", "no", []]
    - ["I'd have to see the safety data sheet first.", null, []]
- question: "Was the seal intact on arrival?"
  kind: boolean
  replies:
    - ["It was, and the number matched the paperwork.", "yes", []]
    - ["It was intact when it left the port, but had been cut by the time it reached us.", "no", []]
    - ["No sign of tampering; the seal was unbroken.", "yes", []]
    - ["Sadly not.", "no", []]
    - ["The receiver left the seal check blank.", null, []]
- question: "Does the site have a loading dock?"
  kind: boolean
  replies:
    - ["It has two, so no liftgate is needed.", "yes", []]
    - ["One is being built, but for now everything is unloaded at street level.", "no", []]
    - ["Their old premises didn't, but this site does.", "yes", []]
    - ["No. Please send a truck with a tail lift.", "no", []]
    - ["I've left a message with the site to ask.", null, []]
- question: "Which hub will sort the overnight freight?"
  kind: text
  replies:
    - ["It'll be sorted at Leipzig.", "Leipzig", []]
    - ["Liège is shut for runway work, so Cologne will handle it.", "Cologne", ["Liège"]]
    - ["Coventry, with Warrington as the fallback if volumes overflow.", "Coventry", ["Warrington"]]
    - ["It won't be Leipzig, but network control hasn't named the alternative.", null, ["Leipzig"]]
    - ["Collected in Bristol, it gets sorted at Warrington and goes on to Glasgow.", "Warrington", ["Bristol", "Glasgow"]]
- question: "What is the state of our import permit application?"
  kind: text
  replies:
    - ["Good news, it's granted.", "granted", []]
    - ["It remains pending; the supplier was premature in telling you it was granted.", "pending", ["granted"]]
    - ["The ministry refused it, although last year's identical one was granted.", "refused", ["granted"]]
    - ["If it's refused we can appeal within 28 days. I haven't been able to log in to check.", null, ["refused"]]
    - ["No longer pending: it was approved yesterday.", "approved", ["pending"]]
- question: "How many trucks do we need for the store move?"
  kind: number
  replies:
    - ["Five trucks will do it.", "5", []]
    - ["With 78 pallets at 26 per trailer, you need 3.", "3", ["78", "26"]]
    - ["You'll need 7, and so far only 4 are booked.", "7", ["4"]]
    - ["Each one takes 33 pallets, but I can't say how many until you send the pallet count.", null, ["33"]]
    - ["Double-stacking brings it down to 6 from the 10 first planned.", "6", ["10"]]
