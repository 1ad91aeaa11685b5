# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the state of Line 3 right now?"
  kind: text
  replies:
    - ["Line 3 is running at normal speed.", "running", []]
    - ["It's down, and maintenance hopes to have it running by two.", "down", ["running"]]
    - ["After being stopped for most of the night, it's running.", "running", ["stopped"]]
    - ["Idle rather than faulted: it simply has no orders.", "idle", ["faulted"]]
    - ["Lines 1 and 2 are running, but I get no signal from Line 3.", null, ["running"]]
    - ["The board says down, but that's stale; it's in changeover.", "changeover", ["down"]]
- question: "Who supplies the bearings for the M40 gearbox?"
  kind: text
  replies:
    - ["Torvald Precision, with Axon Metals as an unused backup.", "Torvald Precision", ["Axon Metals"]]
    - ["We dropped Kemper Industrial and now buy from Axon Metals.", "Axon Metals", ["Kemper Industrial"]]
    - ["They come from **Brandt Rollers**.", "Brandt Rollers", []]
    - ["Seals are from Brandt Rollers, bearings from Kemper Industrial.", "Kemper Industrial", ["Brandt Rollers"]]
    - ["Torvald Precision has sent samples, but we haven't picked a source.", null, ["Torvald Precision"]]
    - ["Axon Metals supplies them; Dunmore Freight just does the hauling.", "Axon Metals", ["Dunmore Freight"]]
- question: "What's the disposition of lot 7742?"
  kind: text
  replies:
    - ["It's quarantined and won't be released until the lab reports.", "quarantined", ["released"]]
    - ["Released for shipment at 10:40.", "released", []]
    - ["We'd hoped it could be reworked, but it was scrapped.", "scrapped", ["reworked"]]
    - ["7742 was accepted. You may be thinking of 7724, which was rejected.", "accepted", ["rejected"]]
    - ["The operator recommends scrap, and the review board has yet to rule.", null, ["scrap"]]
    - ["Instead of being scrapped, the lot was returned to the vendor.", "returned", ["scrapped"]]
- question: "Who carried out the first-article inspection?"
  kind: text
  replies:
    - ["Ines Barros inspected the part that Karl Weiss machined.", "Ines Barros", ["Karl Weiss"]]
    - ["It was done by Tunde Bello.", "Tunde Bello", []]
    - ["Mei Tanaka was rostered, but Karl Weiss actually did it.", "Karl Weiss", ["Mei Tanaka"]]
    - ["Mei Tanaka, and Tunde Bello filed her report afterwards.", "Mei Tanaka", ["Tunde Bello"]]
    - ["The stamp is illegible, and Ines Barros says it isn't hers.", null, ["Ines Barros"]]
    - ["Requested by: Karl Weiss\nInspected by: Gail Norris", "Gail Norris", ["Karl Weiss"]]
- question: "What material is the bracket made from in the current revision?"
  kind: text
  replies:
    - ["Aluminium, which saves 40% over the old steel design.", "aluminium", ["steel"]]
    - ["The drawing calls for titanium.", "titanium", []]
    - ["Prototypes were nylon; production parts are brass.", "brass", ["nylon"]]
    - ["It's steel under a zinc coating.", "steel", ["zinc"]]
    - ["The bolts are steel, but the bracket's material box is blank.", null, ["steel"]]
    - ["Engineering is eyeing magnesium, but for now it remains cast iron.", "cast iron", ["magnesium"]]
- question: "Which defect was the most common last week?"
  kind: text
  replies:
    - ["Porosity, well ahead of burrs.", "porosity", ["burrs"]]
    - ["Scratches, with 212 cases.", "scratches", []]
    - ["Cracks cost us the most, but dents were the most frequent.", "dents", ["cracks"]]
    - ["Warping has displaced flash at the top of the Pareto chart.", "warping", ["flash"]]
    - ["Operators are grumbling about burrs, though I have no counts.", null, ["burrs"]]
    - ["| Defect | Count |\n|---|---|\n| Dents | 14 |\n| Cracks | 39 |\n| Flash | 22 |\n\nCracks lead.", "cracks", ["dents", "flash"]]
- question: "Which shift had the highest output yesterday?"
  kind: text
  replies:
    - ["Night shift edged out day shift by 30 units.", "night shift", ["day shift"]]
    - ["The morning shift, with 1,480 pieces.", "morning shift", []]
    - ["Day shift usually wins, but yesterday belonged to swing shift.", "swing shift", ["day shift"]]
    - ["Day shift made the most, although night shift had less scrap.", "day shift", ["night shift"]]
    - ["Night shift hasn't entered its numbers, so I can't compare.", null, ["night shift"]]
    - ["Evening shift trailed morning shift, which came first.", "morning shift", ["evening shift"]]
- question: "Give me the status of purchase order 45118."
  kind: text
  replies:
    - ["It has shipped but is yet to be received.", "shipped", ["received"]]
    - ["PO 45118 is closed.", "closed", []]
    - ["Backordered, contrary to the rep's claim that it had shipped.", "backordered", ["shipped"]]
    - ["Partially received. It'll go to closed when the last pallet turns up.", "partially received", ["closed"]]
    - ["I'll chase the vendor to see whether it's been dispatched.", null, ["dispatched"]]
    - ["The buyer nearly cancelled it, but it remains open.", "open", ["cancelled"]]
- question: "Which plant builds the compact compressor?"
  kind: text
  replies:
    - ["It's designed in Leeds and built in Brno.", "Brno", ["Leeds"]]
    - ["Our Monterrey plant does.", "Monterrey", []]
    - ["Dayton, using castings from Monterrey.", "Dayton", ["Monterrey"]]
    - ["Production shifts to Penang next year; today it's all in Leeds.", "Leeds", ["Penang"]]
    - ["Brno only makes the large model. I'm not sure about the compact.", null, ["Brno"]]
    - ["Penang inherited it when Dayton shut.", "Penang", ["Dayton"]]
- question: "The press stopped for three hours on Tuesday. What was the root cause?"
  kind: text
  replies:
    - ["We suspected operator error, but it was a faulty sensor.", "faulty sensor", ["operator error"]]
    - ["A hydraulic leak.", "hydraulic leak", []]
    - ["A worn bearing; the overheating was only a symptom.", "worn bearing", ["overheating"]]
    - ["The team has excluded a power surge and keeps digging.", null, ["power surge"]]
    - ["The blown fuse was itself the result of a power surge, the true cause.", "power surge", ["blown fuse"]]
    - ["Operator error, as the supposedly faulty sensor tested fine.", "operator error", ["faulty sensor"]]
- question: "Which station is the bottleneck on the frame line?"
  kind: text
  replies:
    - ["Welding, which leaves painting starved of work.", "welding", ["painting"]]
    - ["Parts pile up after cutting because drilling can't keep pace.", "drilling", ["cutting"]]
    - ["The constraint is packing, at 74 seconds a unit.", "packing", []]
    - ["Adding a robot to welding moved the bottleneck to assembly.", "assembly", ["welding"]]
    - ["It might be painting or it might be curing; we need a time study.", null, ["painting", "curing"]]
    - ["Everyone blames assembly, but the data points squarely at testing.", "testing", ["assembly"]]
- question: "What is Corvin Plastics' status on our vendor list?"
  kind: text
  replies:
    - ["They're approved, through to next June.", "approved", []]
    - ["Corvin is on probation and needs three clean lots to be approved again.", "on probation", ["approved"]]
    - ["Once a preferred vendor, they're now suspended.", "suspended", ["preferred"]]
    - ["Corvin Packaging is blocked, but Corvin Plastics is preferred.", "preferred", ["blocked"]]
    - ["They describe themselves as approved, but I can't open the list to check.", null, ["approved"]]
    - ["Blocked; their request to be reinstated went nowhere.", "blocked", ["reinstated"]]
- question: "What colour is the paint booth spraying at the moment?"
  kind: text
  replies:
    - ["Grey, with red up next.", "grey", ["red"]]
    - ["They've just flushed out the white and started on blue.", "blue", ["white"]]
    - ["It's on black until lunch.", "black", []]
    - ["The schedule has green, but a rush order means they're spraying yellow.", "yellow", ["green"]]
    - ["Orange was the last run logged, and that was yesterday.", null, ["orange"]]
    - ["White, over the grey primer applied earlier.", "white", ["grey"]]
- question: "Who is supervising the night shift this week?"
  kind: text
  replies:
    - ["Dario Conti hands over to Beth Lyons, who runs nights.", "Beth Lyons", ["Dario Conti"]]
    - ["Yusuf Demir is in charge.", "Yusuf Demir", []]
    - ["Dario Conti, reporting to plant manager Ruth Adler.", "Dario Conti", ["Ruth Adler"]]
    - ["Beth Lyons is off sick, so Pavel Novak has stepped up.", "Pavel Novak", ["Beth Lyons"]]
    - ["Ask Ruth Adler, as she keeps the rota.", null, ["Ruth Adler"]]
    - ["Pavel Novak this week and Yusuf Demir next.", "Pavel Novak", ["Yusuf Demir"]]
- question: "Which customer is batch 218 for?"
  kind: text
  replies:
    - ["It was earmarked for Halden Motors but got reallocated to Prentice Marine.", "Prentice Marine", ["Halden Motors"]]
    - ["That batch is for Solway Agri.", "Solway Agri", []]
    - ["Halden Motors. It goes via Brite Coat for plating first.", "Halden Motors", ["Brite Coat"]]
    - ["217 is Solway Agri's, and 218 is Ferris Rail's.", "Ferris Rail", ["Solway Agri"]]
    - ["Prentice Marine cancelled, leaving it unassigned.", null, ["Prentice Marine"]]
    - ["Ferris Rail, even though the crates still carry Halden Motors labels.", "Ferris Rail", ["Halden Motors"]]
- question: "What's the country of origin of the control boards?"
  kind: text
  replies:
    - ["They ship from Singapore but are made in Malaysia.", "Malaysia", ["Singapore"]]
    - ["The certificate of origin says Taiwan.", "Taiwan", []]
    - ["Vietnam, ever since the vendor left China.", "Vietnam", ["China"]]
    - ["The vendor is headquartered in Germany, which tells us nothing about origin.", null, ["Germany"]]
    - ["Mexico, although some chips on them come from Japan.", "Mexico", ["Japan"]]
    - ["Customs rejected the Thailand declaration and ruled the origin to be China.", "China", ["Thailand"]]
- question: "Where does the engineering change for the new gasket stand?"
  kind: text
  replies:
    - ["It's been approved, though not yet implemented.", "approved", ["implemented"]]
    - ["Implemented on all lines as of Monday.", "implemented", []]
    - ["Quality kicked it back from review to draft.", "draft", ["review"]]
    - ["On hold, and at risk of being cancelled.", "on hold", ["cancelled"]]
    - ["If it had been released you'd have had an e-mail, but I can't check.", null, ["released"]]
    - ["The first version was rejected; the resubmission is in review.", "in review", ["rejected"]]
- question: "Which carrier is collecting today's outbound pallets?"
  kind: text
  replies:
    - ["Dunmore Freight, at four o'clock.", "Dunmore Freight", []]
    - ["Swiftway had no truck free, so Redline Haulage is coming.", "Redline Haulage", ["Swiftway"]]
    - ["Swiftway collects; Northpoint Cargo is only dropping off.", "Swiftway", ["Northpoint Cargo"]]
    - ["I've asked Dunmore Freight for a slot and heard nothing back.", null, ["Dunmore Freight"]]
    - ["The customer overrode our usual Redline Haulage with Northpoint Cargo.", "Northpoint Cargo", ["Redline Haulage"]]
    - ["Today is Swiftway. Shall I book Dunmore Freight for tomorrow?", "Swiftway", ["Dunmore Freight"]]
- question: "Which machine is next due for preventive maintenance?"
  kind: text
  replies:
    - ["The lathe, then the grinder a week later.", "lathe", ["grinder"]]
    - ["With the laser cutter done, the press brake is next.", "press brake", ["laser cutter"]]
    - ["Next up is the extruder, on Thursday.", "extruder", []]
    - ["The grinder has jumped the queue ahead of the extruder.", "grinder", ["extruder"]]
    - ["I know the lathe was just serviced, but I can't see what follows.", null, ["lathe"]]
    - ["It's the laser cutter; the press brake can wait until June.", "laser cutter", ["press brake"]]
- question: "What finish does the drawing specify for the housing?"
  kind: text
  replies:
    - ["Anodised, to 20 microns.", "anodised", []]
    - ["The parts arrived painted, yet the drawing says powder coated.", "powder coated", ["painted"]]
    - ["Galvanised for the housing, polished for the lid.", "galvanised", ["polished"]]
    - ["The chrome note is struck through, and nothing replaces it.", null, ["chrome"]]
    - ["It specifies nickel and expressly forbids cadmium.", "nickel", ["cadmium"]]
    - ["Purchasing would prefer painted, but the spec is anodised.", "anodised", ["painted"]]
- question: "Which drawing revision is released for production?"
  kind: text
  replies:
    - ["Rev D. Rev E is still in checking.", "Rev D", ["Rev E"]]
    - ["Rev B is obsolete; build to Rev C.", "Rev C", ["Rev B"]]
    - ["Production is on Rev F.", "Rev F", []]
    - ["We rolled back to Rev B when Rev C caused fit problems.", "Rev B", ["Rev C"]]
    - ["The printout at the cell is Rev D, but I can't confirm that it's current.", null, ["Rev D"]]
    - ["Rev E, so the supplier's Rev C copy needs updating.", "Rev E", ["Rev C"]]
- question: "Which department owns the corrective action?"
  kind: text
  replies:
    - ["Quality raised it and assigned it to Maintenance.", "Maintenance", ["Quality"]]
    - ["Purchasing owns it.", "Purchasing", []]
    - ["Engineering, with input from Production.", "Engineering", ["Production"]]
    - ["Logistics and Purchasing each say it's the other's, and no owner is set.", null, ["Logistics", "Purchasing"]]
    - ["Maintenance bounced it back, so it sits with Quality.", "Quality", ["Maintenance"]]
    - ["Production is accountable. Engineering gets a copy for information.", "Production", ["Engineering"]]
- question: "What's the calibration status of torque wrench 16?"
  kind: text
  replies:
    - ["It's overdue, so don't trust the sticker that says calibrated.", "overdue", ["calibrated"]]
    - ["Valid through November.", "valid", []]
    - ["Wrench 15 has expired, whereas 16 is valid.", "valid", ["expired"]]
    - ["It went off to be certified and came back out of tolerance.", "out of tolerance", ["certified"]]
    - ["Treat it as expired until I manage to find the actual record.", null, []]
    - ["Freshly calibrated, and off the overdue list at last.", "calibrated", ["overdue"]]
- question: "Who was the original supplier of the foam inserts?"
  kind: text
  replies:
    - ["Before Cushwell took over, we used Marden Foam.", "Marden Foam", ["Cushwell"]]
    - ["We started out with Polyform.", "Polyform", []]
    - ["Cushwell came first, then Polyform, and now Nestpack.", "Cushwell", ["Polyform", "Nestpack"]]
    - ["Nestpack supplies them today; earlier records were lost in the migration.", null, ["Nestpack"]]
    - ["Marden Foam won the business away from the launch supplier, Nestpack.", "Nestpack", ["Marden Foam"]]
    - ["Polyform. Cushwell bid at the time but lost.", "Polyform", ["Cushwell"]]
- question: "In what currency does Kemper invoice us?"
  kind: text
  replies:
    - ["They quote in USD but invoice in EUR.", "EUR", ["USD"]]
    - ["All their invoices are in SEK.", "SEK", []]
    - ["JPY, which our ledger restates in GBP.", "JPY", ["GBP"]]
    - ["New vendors default to USD, but Kemper's record won't load.", null, ["USD"]]
    - ["We asked for GBP, and they stuck with CHF.", "CHF", ["GBP"]]
    - ["USD under the new contract; the CAD invoices are all from before it.", "USD", ["CAD"]]
- question: "Which product is Line 2 making today?"
  kind: text
  replies:
    - ["Kettles all day, then a changeover to toasters tomorrow.", "kettles", ["toasters"]]
    - ["It's making blenders.", "blenders", []]
    - ["A motor shortage bumped the mixers, so it's running toasters.", "toasters", ["mixers"]]
    - ["Line 1 has the kettles, leaving irons for Line 2.", "irons", ["kettles"]]
    - ["It's capable of both mixers and blenders, but I don't have today's plan.", null, ["mixers", "blenders"]]
    - ["Mixers. Those pallets of irons beside it are last week's.", "mixers", ["irons"]]
- question: "How many good units did we make yesterday?"
  kind: number
  replies:
    - ["Of 1,250 produced, 1,212 were good.", "1212", ["1250"]]
    - ["940 good units, 60 short of plan.", "940", ["60"]]
    - ["We made 2,085.", "2085", []]
    - ["The counter read 1,530, but excluding rejects it's 1,488.", "1488", ["1530"]]
    - ["The plan called for 1,100; the actual count isn't in.", null, ["1100"]]
    - ["Days did 410 and nights 365, for 775 overall.", "775", ["410", "365"]]
- question: "What's this month's scrap rate?"
  kind: number
  replies:
    - ["2.4%, against a goal of 1.5%.", "2.4", ["1.5"]]
    - ["The new die cut it from 5.1% to 3.2%.", "3.2", ["5.1"]]
    - ["Scrap is at 0.8%.", "0.8", []]
    - ["It spiked to 9% one day, but the month stands at 2.7%.", "2.7", ["9"]]
    - ["Last month closed at 1.9%, and I have nothing newer.", null, ["1.9"]]
    - ["1.1%, with a further 4% going to rework.", "1.1", ["4"]]
- question: "How many M8 bolts are on hand?"
  kind: number
  replies:
    - ["We have 3,400 in stock and 5,000 on order.", "3400", ["5000"]]
    - ["The system showed 820, but the cycle count corrected that to 765.", "765", ["820"]]
    - ["On hand: 12,600", "12600", []]
    - ["Only 150, far below the reorder point of 500.", "150", ["500"]]
    - ["There are 2,200 of the M6; the M8 bin hasn't been counted.", null, ["2200"]]
    - ["Six boxes of 200, so 1,200 bolts.", "1200", ["6", "200"]]
- question: "What's the standard lead time for the castings, in weeks?"
  kind: number
  replies:
    - ["Eight weeks, or five if we pay to expedite.", "8", ["5"]]
    - ["Allow 12 weeks.", "12", []]
    - ["The foundry has stretched its 6 weeks to 10.", "10", ["6"]]
    - ["It's 9 weeks, and we hold only 4 weeks of stock.", "9", ["4"]]
    - ["Forgings take 14 weeks; castings haven't been quoted.", null, ["14"]]
    - ["We pushed for 3, but they won't go under 7.", "7", ["3"]]
- question: "What diameter did the shaft measure, in mm?"
  kind: number
  replies:
    - ["It measured 25.04 against a nominal 25.00.", "25.04", ["25"]]
    - ["The CMM gave 19.98 mm.", "19.98", []]
    - ["The limit is 12.05, and it came in over, at 12.09.", "12.09", ["12.05"]]
    - ["30.01 mm. Discard the 30.11 reading, which came from a dirty gauge.", "30.01", ["30.11"]]
    - ["It should be 40 mm, but nobody has measured it.", null, ["40"]]
    - ["Length was 180.2 and diameter 15.97.", "15.97", ["180.2"]]
- question: "How many minutes of unplanned downtime did the filler have?"
  kind: number
  replies:
    - ["47 minutes, on top of 30 planned for cleaning.", "47", ["30"]]
    - ["Three jams cost it 22 minutes in all.", "22", ["3"]]
    - ["It lost 65 minutes.", "65", []]
    - ["The capper was out for 90, the filler for just 12.", "12", ["90"]]
    - ["Stops under 5 minutes aren't logged, and today's log is missing anyway.", null, ["5"]]
    - ["84 in total, the longest stop being 51.", "84", ["51"]]
- question: "What unit price are we paying for the valve?"
  kind: number
  replies:
    - ["List is $18.50, but we pay $15.20.", "15.2", ["18.5"]]
    - ["€7.85 each.", "7.85", []]
    - ["$22 apiece; it would fall to $19 if we ordered 1,000.", "22", ["19", "1000"]]
    - ["The $4,800 order covered 400 valves at $12 each.", "12", ["4800", "400"]]
    - ["A rival has offered $9.40, but I can't see our contract price.", null, ["9.4"]]
    - ["Still £31, as we refused their increase to £34.", "31", ["34"]]
- question: "What temperature is the curing oven set to?"
  kind: number
  replies:
    - ["The setpoint is 180 °C, though it's reading 174.", "180", ["174"]]
    - ["It's set to 205 °C.", "205", []]
    - ["Parts blistered at 220, so we backed it off to 195.", "195", ["220"]]
    - ["160 °C, for a 25-minute cure.", "160", ["25"]]
    - ["The alarm trips at 240 °C. I don't have access to the setpoint.", null, ["240"]]
    - ["The recipe says 190, but someone has it set to 200.", "200", ["190"]]
- question: "How many parts failed in the incoming sample?"
  kind: number
  replies:
    - ["Four of the 80 failed.", "4", ["80"]]
    - ["119 passed and 6 didn't.", "6", ["119"]]
    - ["There were 2 failures.", "2", []]
    - ["We flagged 9, but on retest only 5 were really bad.", "5", ["9"]]
    - ["Up to 3 failures are allowed; testing starts after lunch.", null, ["3"]]
    - ["Zero, out of 50 checked.", "0", ["50"]]
- question: "Report the OEE for the packaging cell."
  kind: number
  replies:
    - ["Availability of 90% and performance of 80%, with no rejects, give an OEE of 72%.", "72", ["90", "80"]]
    - ["OEE is 68.4%.", "68.4", []]
    - ["61%, a long way from the world-class 85%.", "61", ["85"]]
    - ["The plant averages 74%, and packaging does better at 79%.", "79", ["74"]]
    - ["Uptime is 93%, but without reject data I can't work out OEE.", null, ["93"]]
    - ["It's 77%, its best since the 81% of last May.", "77", ["81"]]
- question: "What torque do the flange bolts need, in Nm?"
  kind: number
  replies:
    - ["Tighten them to 45 Nm.", "45", []]
    - ["Snug them to 20 first; the final torque is 60.", "60", ["20"]]
    - ["All 8 bolts take 35 Nm.", "35", ["8"]]
    - ["28 Nm. At 40 you'd strip the threads.", "28", ["40"]]
    - ["The 12 Nm on the sheet is for the cover screws, so don't use that.", null, ["12"]]
    - ["Bulletin 17 supersedes the manual's 50 Nm with 55.", "55", ["17", "50"]]
- question: "How many operators does the assembly cell need per shift?"
  kind: number
  replies:
    - ["It needs 6, and only 4 showed up today.", "6", ["4"]]
    - ["Five operators.", "5", []]
    - ["Automation took it from 9 down to 3.", "3", ["9"]]
    - ["That's 21 people over 3 shifts, or 7 on each.", "7", ["21", "3"]]
    - ["We have 14 trained on it, but the staffing standard isn't written down.", null, ["14"]]
    - ["8 at present; the proposed layout would manage with 6.", "8", ["6"]]
- question: "What's the minimum order quantity for the printed cartons?"
  kind: number
  replies:
    - ["You want 800, but they won't print fewer than 2,500.", "2500", ["800"]]
    - ["The MOQ is 5,000.", "5000", []]
    - ["1,000, then in steps of 250.", "1000", ["250"]]
    - ["Plain cartons start at 500 and printed ones at 3k.", "3000", ["500"]]
    - ["We last bought 4,000, which may or may not be the minimum.", null, ["4000"]]
    - ["We talked them down to 1,500 from 2,000.", "1500", ["2000"]]
- question: "What was the cycle time before the fixture upgrade, in seconds?"
  kind: number
  replies:
    - ["Today's 38 seconds compares with 52 beforehand.", "52", ["38"]]
    - ["It used to take 75 seconds.", "75", []]
    - ["64 seconds, and the upgrade shaved off 11.", "64", ["11"]]
    - ["It's 41 now, but no one timed the old fixture.", null, ["41"]]
    - ["We went from 90 to 70.", "90", ["70"]]
    - ["Back then it ran at 48, missing the takt of 45.", "48", ["45"]]
- question: "How many major findings came out of the audit?"
  kind: number
  replies:
    - ["Two majors and seven minors.", "2", ["7"]]
    - ["Among 11 findings, just 1 was major.", "1", ["11"]]
    - ["The auditor raised 3.", "3", []]
    - ["The ISO 9001 audit produced 4 majors.", "4", ["9001"]]
    - ["The report is due in 10 days, and we won't know before then.", null, ["10"]]
    - ["0 this time, a big improvement on last year's 5.", "0", ["5"]]
- question: "When will the steel coils arrive?"
  kind: date
  replies:
    - ["They left the mill on 2 June 2025 and arrive on 11 June 2025.", "2025-06-11", ["2025-06-02"]]
    - ["Delivery is booked for March 18, 2026.", "2026-03-18", []]
    - ["On 24 October 2025, a week past the promised 17 October 2025.", "2025-10-24", ["2025-10-17"]]
    - ["We need them by 5 May 2025, but the mill won't commit to a date.", null, ["2025-05-05"]]
    - ["Expediting pulled 2025-08-29 in to 2025-08-21.", "2025-08-21", ["2025-08-29"]]
- question: "When is the boiler's next inspection due?"
  kind: date
  replies:
    - ["Last inspected on 14 April 2025, it's due again on 14 April 2026.", "2026-04-14", ["2025-04-14"]]
    - ["Due date: 2026-01-09", "2026-01-09", []]
    - ["By 30 September 2026. The 12 August 2026 visit is for the crane.", "2026-09-30", ["2026-08-12"]]
    - ["The plate only gives the installation date, 3 March 2018.", null, ["2018-03-03"]]
    - ["The insurer refused a deferral to July 1, 2026, so it's May 1, 2026.", "2026-05-01", ["2026-07-01"]]
- question: "On what date was resin lot 88 manufactured?"
  kind: date
  replies:
    - ["It was made on 6 February 2025 and expires on 6 August 2025.", "2025-02-06", ["2025-08-06"]]
    - ["The drum is stamped with a production date of 22 May 2025.", "2025-05-22", []]
    - ["We received it on July 15, 2025, about a month after it was made on June 12, 2025.", "2025-06-12", ["2025-07-15"]]
    - ["Lot 89 dates from 1 April 2025, but 88's certificate is missing.", null, ["2025-04-01"]]
    - ["2025-03-04; the label's 2025-04-03 has the day and month swapped.", "2025-03-04", ["2025-04-03"]]
- question: "When did the new line start full production?"
  kind: date
  replies:
    - ["Trials began on 8 January 2025, and full production on 3 March 2025.", "2025-03-03", ["2025-01-08"]]
    - ["It went into full production on September 22, 2025.", "2025-09-22", []]
    - ["19 May 2025, beating the 2 June 2025 target.", "2025-05-19", ["2025-06-02"]]
    - ["It hasn't; the 1 October 2025 launch was called off.", null, ["2025-10-01"]]
    - ["The ribbon was cut on 4 July 2025, but real volume started on 28 July 2025.", "2025-07-28", ["2025-07-04"]]
- question: "Which part number should I order for the conveyor belt?"
  kind: id
  replies:
    - ["CB-2200 is discontinued, so order CB-2250.", "CB-2250", ["CB-2200"]]
    - ["You want CB-1840.", "CB-1840", []]
    - ["Order CB-3100-W, since the plain CB-3100 is too narrow.", "CB-3100-W", ["CB-3100"]]
    - ["RL-770 is the roller; the belt isn't on the parts list.", null, ["RL-770"]]
    - ["CB-905, which fits your CV-12 conveyor.", "CB-905", ["CV-12"]]
- question: "Which lot was recalled?"
  kind: id
  replies:
    - ["Only LT-5521; LT-5522 tested clean.", "LT-5521", ["LT-5522"]]
    - ["The recall covers LT-6034.", "LT-6034", []]
    - ["We shipped LT-4810 to replace the recalled LT-4790.", "LT-4790", ["LT-4810"]]
    - ["LT-7002 is under investigation, but nothing has been recalled.", null, ["LT-7002"]]
    - ["The notice misprinted it as LT-3318. It's really LT-3381.", "LT-3381", ["LT-3318"]]
- question: "In which bin are the spare drive belts kept?"
  kind: id
  replies:
    - ["Try C-14-2, where there are six.", "C-14-2", []]
    - ["A-03-1 is empty because they were moved to D-07-4.", "D-07-4", ["A-03-1"]]
    - ["They're in B-11-3, right above the filters in B-11-2.", "B-11-3", ["B-11-2"]]
    - ["I looked up E-02-5 and it holds fuses, so I'm still searching.", null, ["E-02-5"]]
    - ["F-09-1. Worn ones go in the scrap cage, Z-01-1.", "F-09-1", ["Z-01-1"]]
- question: "What's the nonconformance report number for the cracked housings?"
  kind: id
  replies:
    - ["It's NCR-1187, opened this morning.", "NCR-1187", []]
    - ["Corrective action CA-302 stems from their report, NCR-1164.", "NCR-1164", ["CA-302"]]
    - ["NCR-1201 came up first, but that's about dented lids. The housings are on NCR-1209.", "NCR-1209", ["NCR-1201"]]
    - ["None has been raised. You could copy NCR-0950 as a template.", null, ["NCR-0950"]]
    - ["NCR-1133, as NCR-1130 was voided.", "NCR-1133", ["NCR-1130"]]
- question: "How severe is the defect found on the pump casing?"
  kind: label
  labels: [critical, major, minor]
  replies:
    - ["Minor, as it's purely cosmetic.", "minor", []]
    - ["Logged as minor, it was upgraded to critical after the leak test.", "critical", ["minor"]]
    - ["It's major; critical is reserved for safety hazards.", "major", ["critical"]]
    - ["The customer calls it major, but by our standard it's minor.", "minor", ["major"]]
    - ["Without the X-ray I can't say whether it's major or critical.", null, ["major", "critical"]]
- question: "What type of maintenance was job 6618?"
  kind: label
  labels: [preventive, corrective, predictive]
  replies:
    - ["Corrective, after a missed preventive service let the chain snap.", "corrective", ["preventive"]]
    - ["It was routine preventive work.", "preventive", []]
    - ["Nothing had broken, so not corrective. Vibration data triggered it, making it predictive.", "predictive", ["corrective"]]
    - ["Most jobs that week were preventive, but 6618 has no type entered.", null, ["preventive"]]
    - ["Preventive, although it led to a separate corrective job.", "preventive", ["corrective"]]
- question: "Rate the supply risk for the microcontrollers."
  kind: label
  labels: [low, medium, high]
  replies:
    - ["High, because we have a single source.", "high", []]
    - ["Stock is low, so the risk is high.", "high", ["low"]]
    - ["A second vendor has eased it from high to medium.", "medium", ["high"]]
    - ["Low, even with demand this high.", "low", ["high"]]
    - ["The old medium rating has lapsed, and I lack the data for a new one.", null, ["medium"]]
- question: "Did the weld pass the ultrasonic test?"
  kind: boolean
  replies:
    - ["Yes, no flaws were found.", "yes", []]
    - ["It passed the visual check but failed the ultrasonic.", "no", []]
    - ["It did, comfortably.", "yes", []]
    - ["No, there's a void at the root.", "no", []]
    - ["The technician is still reviewing the scan.", null, []]
- question: "Is Marco certified to drive the forklift?"
  kind: boolean
  replies:
    - ["He was, until his ticket lapsed in April.", "no", []]
    - ["Yes, he renewed last month.", "yes", []]
    - ["He isn't cleared for the crane, but he is for the forklift.", "yes", []]
    - ["Not yet; his test is on Friday.", "no", []]
    - ["We have two Marcos. Which do you mean?", null, []]
- question: "Do we have enough resin for tomorrow's run?"
  kind: boolean
  replies:
    - ["Plenty, with two drums to spare.", "yes", []]
    - ["No, we're 200 kg short.", "no", []]
    - ["We would have, if the last drum hadn't been contaminated.", "no", []]
    - ["Yes, there's no shortage.", "yes", []]
    - ["That depends on the batch size, which planning hasn't set.", null, []]
- question: "How many cartons go on a pallet?"
  kind: number
  replies:
    - ["Stack 5 layers of 8, for 40 cartons.", "40", ["5", "8"]]
    - ["A full pallet is 48.", "48", []]
    - ["36 at most; the trial with 42 toppled over.", "36", ["42"]]
    - ["Each carton holds 24 units, but I have no pallet pattern.", null, ["24"]]
    - ["The old spec allowed 64, and the new one stops at 56.", "56", ["64"]]
    - ["Sixty cartons, shrink-wrapped.", "60", []]
