# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of repair order 3318?"
  kind: text
  replies:
    - ["Repair order 3318 was waiting for parts this morning but is now in progress.", "in progress", ["waiting for parts"]]
    - ["Repair order 3318 is in progress and should be completed by five o'clock.", "in progress", ["completed"]]
    - ["Repair order 3318 is completed. Your keys are at the front desk.", "completed", []]
    - ["Repair order 3318 has yet to be completed because it is on hold.", "on hold", ["completed"]]
    - ["I filtered for completed orders, and 3318 was not in the results.", null, ["completed"]]
    - ["| Order | Status |\n|---|---|\n| 3318 | canceled |\n| 3319 | on hold |\n| 3320 | completed |", "canceled", ["on hold", "completed"]]
- question: "Which mechanic replaced the clutch on van 27?"
  kind: text
  replies:
    - ["Luis Ferrer diagnosed the fault, and Dana Holt replaced the clutch on van 27.", "Dana Holt", ["Luis Ferrer"]]
    - ["The clutch on van 27 was replaced by Luis Ferrer and road-tested by Ken Abara.", "Luis Ferrer", ["Ken Abara"]]
    - ["Ken Abara replaced the clutch on van 27 last Thursday.", "Ken Abara", []]
    - ["The job card names Dana Holt, but she was off that day. Mia Strand did the replacement.", "Mia Strand", ["Dana Holt"]]
    - ["The clutch on van 27 has not been replaced. Mia Strand only ordered the part.", null, ["Mia Strand"]]
    - ["Dana Holt did that job. Do you want me to book Ken Abara for the follow-up?", "Dana Holt", ["Ken Abara"]]
- question: "Where does warranty claim 9054 stand?"
  kind: text
  replies:
    - ["Warranty claim 9054 was rejected at first and then accepted when we sent the photos.", "accepted", ["rejected"]]
    - ["Warranty claim 9054 is pending; it has been neither accepted nor rejected.", "pending", ["accepted", "rejected"]]
    - ["The manufacturer has rejected warranty claim 9054.", "rejected", []]
    - ["Warranty claim 9054 is partially accepted, since the labor was excluded.", "partially accepted", ["accepted"]]
    - ["Claims like this are usually accepted, but I cannot see claim 9054 in the portal.", null, ["accepted"]]
    - ["Claim 9045 is pending. Claim 9054, the one you asked about, is reimbursed.", "reimbursed", ["pending"]]
- question: "Which part caused the breakdown of truck 114?"
  kind: text
  replies:
    - ["The driver suspected the battery, but the alternator caused the breakdown of truck 114.", "alternator", ["battery"]]
    - ["The fuel pump caused the breakdown of truck 114. The starter tested fine.", "fuel pump", ["starter"]]
    - ["The breakdown of truck 114 was caused by the water pump.", "water pump", []]
    - ["First I checked the alternator results, which were normal. The report blames the starter.", "starter", ["alternator"]]
    - ["We have ruled out the fuel pump and are still testing truck 114.", null, ["fuel pump"]]
    - ["It was the battery and not the water pump.", "battery", ["water pump"]]
- question: "In which state is fleet car 562 registered?"
  kind: text
  replies:
    - ["Fleet car 562 is registered in IN and garaged in KY.", "IN", ["KY"]]
    - ["The registration of fleet car 562 was transferred from OK to AR in April.", "AR", ["OK"]]
    - ["Fleet car 562 is registered in OR.", "OR", []]
    - ["The driver holds an MD license, but car 562 is registered in DE.", "DE", ["MD"]]
    - ["Car 562 was bought in MI. Its registration state is missing from the file.", null, ["MI"]]
    - ["The vehicle ID is 562, and its registration state is MT.", "MT", ["ID"]]
- question: "Who supplied the brake pads on order 7420?"
  kind: text
  replies:
    - ["Norris Auto Parts was out of stock, so the brake pads on order 7420 came from Delta Friction.", "Delta Friction", ["Norris Auto Parts"]]
    - ["Norris Auto Parts supplied the brake pads, and Weller Supply provided the rotors.", "Norris Auto Parts", ["Weller Supply"]]
    - ["The brake pads on order 7420 were supplied by Weller Supply.", "Weller Supply", []]
    - ["- Filters: Weller Supply\n- Wipers: Delta Friction\n- Brake pads: Crane Motor Factors", "Crane Motor Factors", ["Weller Supply", "Delta Friction"]]
    - ["I went through the Delta Friction invoices and saw nothing for order 7420.", null, ["Delta Friction"]]
    - ["Crane Motor Factors supplied them, although we normally buy from Norris Auto Parts.", "Crane Motor Factors", ["Norris Auto Parts"]]
- question: "Which depot is bus 48 based at?"
  kind: text
  replies:
    - ["Bus 48 is based at Riverside until June, when it moves to Hillcrest.", "Riverside", ["Hillcrest"]]
    - ["Bus 48 was formerly based at Riverside and is now at Oakfield.", "Oakfield", ["Riverside"]]
    - ["Bus 48 is based at the Hillcrest depot.", "Hillcrest", []]
    - ["Bus 48 is being repaired at Oakfield, but its home depot is Southport.", "Southport", ["Oakfield"]]
    - ["The Southport roster does not list bus 48. Should I try the other depots?", null, ["Southport"]]
    - ["Buses 48 and 49 are based at Oakfield, and bus 50 is based at Hillcrest.", "Oakfield", ["Hillcrest"]]
- question: "A customer is on the phone about part 60213. What is its availability?"
  kind: text
  replies:
    - ["Part 60213 is backordered and is expected to be in stock next week.", "backordered", ["in stock"]]
    - ["Part 60213 is no longer backordered. It is in stock.", "in stock", ["backordered"]]
    - ["Part 60213 is discontinued, I am sorry to say.", "discontinued", []]
    - ["The website shows it as in stock, but that is wrong; part 60213 is sold out.", "sold out", ["in stock"]]
    - ["Let me ask the warehouse whether part 60213 is in stock.", null, ["in stock"]]
    - ["Part 60213 is in stock. Only the older version, 60212, is discontinued.", "in stock", ["discontinued"]]
- question: "Who is the assigned driver of van 903?"
  kind: text
  replies:
    - ["Van 903 was handed over from Omar Haddad to Beth Lowry on 1 May.", "Beth Lowry", ["Omar Haddad"]]
    - ["Omar Haddad is the assigned driver of van 903. Chris Yoon only borrowed it on Friday.", "Omar Haddad", ["Chris Yoon"]]
    - ["The assigned driver of van 903 is Chris Yoon.", "Chris Yoon", []]
    - ["| Van | Driver |\n|---|---|\n| 901 | Beth Lowry |\n| 902 | Chris Yoon |\n| 903 | Nadia Petrov |", "Nadia Petrov", ["Beth Lowry", "Chris Yoon"]]
    - ["Nadia Petrov stopped driving van 903 in March, and I cannot tell who has it now.", null, ["Nadia Petrov"]]
    - ["Van 903 is assigned to Beth Lowry, whose supervisor is Nadia Petrov.", "Beth Lowry", ["Nadia Petrov"]]
- question: "What fuel does unit 215 run on?"
  kind: text
  replies:
    - ["Unit 215 runs on diesel, so please do not fill it with gasoline.", "diesel", ["gasoline"]]
    - ["Unit 215 was converted from gasoline to propane in 2022.", "propane", ["gasoline"]]
    - ["Unit 215 runs on gasoline.", "gasoline", []]
    - ["Unlike the diesel trucks in the rest of the fleet, unit 215 runs on natural gas.", "natural gas", ["diesel"]]
    - ["The fuel field for unit 215 is empty, and I would not assume diesel.", null, ["diesel"]]
    - ["Unit: 215\nFuel: propane\nTank: 24 gallons", "propane", []]
- question: "What color was the car on job 1876 before the respray?"
  kind: text
  replies:
    - ["The car on job 1876 was resprayed from silver to black.", "silver", ["black"]]
    - ["The car is white now, but it was red before the respray.", "red", ["white"]]
    - ["Before the respray, the car on job 1876 was green.", "green", []]
    - ["Job 1876 records only the new color, which is blue.", null, ["blue"]]
    - ["It was blue. The gray in the intake photos is a different car.", "blue", ["gray"]]
    - ["New color: yellow\nPrevious color: black", "black", ["yellow"]]
- question: "Which tire was replaced on job 4492?"
  kind: text
  replies:
    - ["The front left tire was replaced on job 4492, and the rear left was only patched.", "front left", ["rear left"]]
    - ["The booking said front right, but the tire we replaced was the rear right.", "rear right", ["front right"]]
    - ["We replaced the rear left tire on job 4492.", "rear left", []]
    - ["The front right was replaced. We recommend changing the front left before winter.", "front right", ["front left"]]
    - ["No tire was replaced on job 4492; the rear right just needed air.", null, ["rear right"]]
    - ["Job 4492 lists one new tire, fitted at the front left.", "front left", []]
- question: "Give me the payment status of invoice 8127."
  kind: text
  replies:
    - ["Invoice 8127 is unpaid. The customer says it will be paid on Friday.", "unpaid", ["paid"]]
    - ["Invoice 8127 changed from overdue to paid when the transfer cleared.", "paid", ["overdue"]]
    - ["Invoice 8127 for $640 is overdue.", "overdue", []]
    - ["Invoice 8127 was paid in May but was later refunded in full.", "refunded", ["paid"]]
    - ["An invoice is marked overdue after 30 days. Which branch issued invoice 8127?", null, ["overdue"]]
    - ["- 8127: disputed\n- 8128: paid\n- 8129: unpaid", "disputed", ["paid", "unpaid"]]
- question: "Which company towed the car on job 2653?"
  kind: text
  replies:
    - ["Redline Recovery towed the car on job 2653 to Baxter Motors.", "Redline Recovery", ["Baxter Motors"]]
    - ["We called Redline Recovery first, but they had no truck free, so Metro Towing brought the car in.", "Metro Towing", ["Redline Recovery"]]
    - ["The car on job 2653 was towed by Pike Roadside.", "Pike Roadside", []]
    - ["The car was driven in, so the call to Metro Towing was canceled.", null, ["Metro Towing"]]
    - ["Harbor Mutual paid for the tow, which was carried out by Pike Roadside.", "Pike Roadside", ["Harbor Mutual"]]
    - ["Metro Towing towed it and charged $130.", "Metro Towing", []]
- question: "Which warranty plan does vehicle 7731 have?"
  kind: text
  replies:
    - ["Vehicle 7731 has the Silver plan. Would you like a quote for Gold?", "Silver", ["Gold"]]
    - ["The owner upgraded vehicle 7731 from Bronze to Platinum.", "Platinum", ["Bronze"]]
    - ["Vehicle 7731 is covered by the Gold plan through 2027.", "Gold", []]
    - ["That repair needs the Gold plan, and vehicle 7731 only has Bronze.", "Bronze", ["Gold"]]
    - ["The owner asked about the Platinum plan, but I do not see any contract for vehicle 7731.", null, ["Platinum"]]
    - ["It has Gold; the Silver plan on the account belongs to vehicle 7713.", "Gold", ["Silver"]]
- question: "What is the service status of truck 66?"
  kind: text
  replies:
    - ["Truck 66 is grounded and will not be operational until the brakes are fixed.", "grounded", ["operational"]]
    - ["After three days grounded, truck 66 is operational again.", "operational", ["grounded"]]
    - ["Truck 66 is retired as of 30 April.", "retired", []]
    - ["Truck 66 is non-operational because of a cracked axle.", "non-operational", ["operational"]]
    - ["The tracker on truck 66 is not reporting, so I cannot say that it is operational.", null, ["operational"]]
    - ["Truck 66 is operational, though it is due to be retired next spring.", "operational", ["retired"]]
- question: "Who authorized the extra work on job 5209?"
  kind: text
  replies:
    - ["The extra work on job 5209 was recommended by Ray Tucker and authorized by Helen Cho.", "Helen Cho", ["Ray Tucker"]]
    - ["Paul Ibsen authorized the extra work in a call with Ray Tucker.", "Paul Ibsen", ["Ray Tucker"]]
    - ["Sofia Marin authorized the extra work on job 5209 at 2:10 p.m.", "Sofia Marin", []]
    - ["We left a message for Helen Cho, but nobody has authorized the work yet.", null, ["Helen Cho"]]
    - ["Since Paul Ibsen could not be reached, Sofia Marin gave the authorization.", "Sofia Marin", ["Paul Ibsen"]]
    - ["The authorization came from Ray Tucker by text message.", "Ray Tucker", []]
- question: "What kind of oil went into the car on job 6384?"
  kind: text
  replies:
    - ["We used synthetic oil on job 6384 in place of the conventional oil used last time.", "synthetic", ["conventional"]]
    - ["The estimate listed synthetic, but the customer chose conventional, and that is what went in.", "conventional", ["synthetic"]]
    - ["The car on job 6384 was filled with semi-synthetic oil.", "semi-synthetic", ["synthetic"]]
    - ["Five quarts of synthetic oil went into the car.", "synthetic", []]
    - ["The manual calls for synthetic oil, but job 6384 does not record what was actually used.", null, ["synthetic"]]
    - ["The technician put in conventional oil and fitted a new filter.", "conventional", []]
- question: "From which country was the gearbox on order 1148 shipped? Use the two-letter code."
  kind: text
  replies:
    - ["The gearbox on order 1148 was shipped from DE to US.", "DE", ["US"]]
    - ["The gearbox was made in JP but was shipped from NL.", "NL", ["JP"]]
    - ["The gearbox on order 1148 was shipped from IT.", "IT", []]
    - ["Order 1148 shipped from MX. The AT in the part name stands for automatic transmission.", "MX", ["AT"]]
    - ["The customs form for order 1148 shows only the destination, CA.", null, ["CA"]]
    - ["Order 1147 came from KR, and order 1148 came from SE.", "SE", ["KR"]]
- question: "What did the emissions test on car 390 show?"
  kind: text
  replies:
    - ["Car 390 failed the emissions test, although it passed the safety check.", "failed", ["passed"]]
    - ["Car 390 failed last year, but it passed this emissions test.", "passed", ["failed"]]
    - ["Car 390 passed the emissions test on Wednesday.", "passed", []]
    - ["Car 390 almost passed, but it failed on one reading.", "failed", ["passed"]]
    - ["The test on car 390 is tomorrow. If it has passed by noon, you can collect it then.", null, ["passed"]]
    - ["The result for car 390 was inconclusive, which does not mean it failed.", "inconclusive", ["failed"]]
- question: "Which insurer is paying for body repair 8845?"
  kind: text
  replies:
    - ["Harbor Mutual is paying for body repair 8845. Stonegate Insurance declined the claim.", "Harbor Mutual", ["Stonegate Insurance"]]
    - ["The customer is insured with Harbor Mutual, but the other driver's insurer, Keystone General, is paying.", "Keystone General", ["Harbor Mutual"]]
    - ["Body repair 8845 is being paid for by Stonegate Insurance.", "Stonegate Insurance", []]
    - ["We sent the estimate to Keystone General, and no insurer has agreed to pay so far.", null, ["Keystone General"]]
    - ["Repair 8844 is billed to Stonegate Insurance and repair 8845 to Alden Casualty.", "Alden Casualty", ["Stonegate Insurance"]]
    - ["The insurer is Alden Casualty. Is there anything else you need?", "Alden Casualty", []]
- question: "Which branch has the radiator for job 3071 in stock?"
  kind: text
  replies:
    - ["I searched Fairview and found nothing. The Lakeside branch has the radiator in stock.", "Lakeside", ["Fairview"]]
    - ["Fairview has the radiator in stock and can send it to Brookton by noon.", "Fairview", ["Brookton"]]
    - ["The radiator for job 3071 is in stock at Brookton.", "Brookton", []]
    - ["- Lakeside: none\n- Westend: 2 on the shelf\n- Fairview: none", "Westend", ["Lakeside", "Fairview"]]
    - ["Westend sold its last radiator yesterday, and I have not checked the others.", null, ["Westend"]]
    - ["Only Lakeside has it; Brookton and Westend are both out.", "Lakeside", ["Brookton", "Westend"]]
- question: "What type of loaner was given to the customer on job 9562?"
  kind: text
  replies:
    - ["The customer asked for a minivan but was given a sedan.", "sedan", ["minivan"]]
    - ["The customer on job 9562 was given a hatchback while her pickup is being repaired.", "hatchback", ["pickup"]]
    - ["The loaner on job 9562 is a minivan.", "minivan", []]
    - ["We offered a sedan, but the customer did not take a loaner.", null, ["sedan"]]
    - ["He was given a pickup. I can swap it for a hatchback tomorrow if he prefers.", "pickup", ["hatchback"]]
    - ["The customer received a wagon with a full tank.", "wagon", []]
- question: "Check the status of appointment 1439."
  kind: text
  replies:
    - ["Appointment 1439 was confirmed on Monday but was canceled by the customer today.", "canceled", ["confirmed"]]
    - ["Appointment 1439 is tentative until you reply, at which point it becomes confirmed.", "tentative", ["confirmed"]]
    - ["I checked, and appointment 1439 is confirmed for 9:30.", "confirmed", []]
    - ["Appointment 1439 was not canceled. It is still confirmed.", "confirmed", ["canceled"]]
    - ["Appointment 1439 is unconfirmed because the reminder went unanswered.", "unconfirmed", ["confirmed"]]
    - ["The calendar would not load, so I do not know if appointment 1439 was canceled.", null, ["canceled"]]
- question: "Which fleet customer spent the most with us last quarter?"
  kind: text
  replies:
    - ["Bluebird Taxis spent the most last quarter, just ahead of Garner Plumbing.", "Bluebird Taxis", ["Garner Plumbing"]]
    - ["Bluebird Taxis had the most visits, but Tolman Freight spent the most.", "Tolman Freight", ["Bluebird Taxis"]]
    - ["Garner Plumbing spent the most last quarter, at $18,400.", "Garner Plumbing", []]
    - ["1. Ivy Couriers: $22,000\n2. Tolman Freight: $19,500\n3. Bluebird Taxis: $9,100", "Ivy Couriers", ["Tolman Freight", "Bluebird Taxis"]]
    - ["The Ivy Couriers invoices are missing, so I cannot say who spent the most.", null, ["Ivy Couriers"]]
    - ["Tolman Freight was overtaken by Garner Plumbing, which finished the quarter as the top spender.", "Garner Plumbing", ["Tolman Freight"]]
- question: "What is the condition of the starter motor fitted on job 2780?"
  kind: text
  replies:
    - ["The starter motor fitted on job 2780 is remanufactured, not new.", "remanufactured", ["new"]]
    - ["We could not find a salvaged one, so the starter motor we fitted is new.", "new", ["salvaged"]]
    - ["The starter motor fitted on job 2780 is salvaged.", "salvaged", []]
    - ["It is refurbished. A new one would have cost $140 more.", "refurbished", ["new"]]
    - ["The invoice for job 2780 does not say whether the part is new or refurbished.", null, ["new", "refurbished"]]
    - ["That starter motor is new and carries a two-year guarantee.", "new", []]
- question: "Why was warranty claim 4617 turned down?"
  kind: text
  replies:
    - ["Warranty claim 4617 was turned down because of missed services. Excess mileage was not an issue.", "missed services", ["excess mileage"]]
    - ["The reason was first entered as normal wear and later corrected to accident damage.", "accident damage", ["normal wear"]]
    - ["Warranty claim 4617 was turned down for excess mileage.", "excess mileage", []]
    - ["Claim 4616 was refused for late filing, and claim 4617 for normal wear.", "normal wear", ["late filing"]]
    - ["I have asked the manufacturer if late filing was the reason, and I am waiting to hear.", null, ["late filing"]]
    - ["The reason given was late filing.", "late filing", []]
- question: "Which fluid is leaking from van 152?"
  kind: text
  replies:
    - ["Van 152 is leaking coolant. The brake fluid level is normal.", "coolant", ["brake fluid"]]
    - ["What looked like engine oil under van 152 turned out to be transmission fluid.", "transmission fluid", ["engine oil"]]
    - ["Van 152 is leaking engine oil from the drain plug.", "engine oil", []]
    - ["The coolant leak was fixed last month. The current leak is brake fluid.", "brake fluid", ["coolant"]]
    - ["It is not coolant, but we have not identified the fluid yet.", null, ["coolant"]]
    - ["The leak is washer fluid. Shall we top up the engine oil while the van is here?", "washer fluid", ["engine oil"]]
- question: "Who leases truck 840 to us?"
  kind: text
  replies:
    - ["Truck 840 is leased to us by Summit Leasing and maintained by Baxter Motors.", "Summit Leasing", ["Baxter Motors"]]
    - ["Summit Leasing sold the contract for truck 840 to Orchard Fleet, our current lessor.", "Orchard Fleet", ["Summit Leasing"]]
    - ["We lease truck 840 from Calder Finance.", "Calder Finance", []]
    - ["Truck 840 is not on the Orchard Fleet statement. I need the contract to identify the lessor.", null, ["Orchard Fleet"]]
    - ["Calder Finance leases it to us, and a switch to Summit Leasing is only a proposal.", "Calder Finance", ["Summit Leasing"]]
    - ["Lessor: Orchard Fleet\nTerm: 48 months", "Orchard Fleet", []]
- question: "What is the shipping status of parts order 5938?"
  kind: text
  replies:
    - ["Parts order 5938 is in transit and is due to be delivered tomorrow.", "in transit", ["delivered"]]
    - ["Parts order 5938 was delayed over the weekend but was delivered at 8 a.m.", "delivered", ["delayed"]]
    - ["Parts order 5938 is packed.", "packed", []]
    - ["Although the supplier claims it was delivered, the carrier has declared order 5938 lost.", "lost", ["delivered"]]
    - ["Order 5983 is in transit. Did you mean that one? I have no order 5938.", null, ["in transit"]]
    - ["Order 5938 is delayed, whereas the other two orders were delivered.", "delayed", ["delivered"]]
- question: "When will the car on job 7206 be ready? Just the weekday."
  kind: text
  replies:
    - ["The car on job 7206 came in on Monday and will be ready on Wednesday.", "Wednesday", ["Monday"]]
    - ["It will be ready on Friday, not Thursday as we first told you.", "Friday", ["Thursday"]]
    - ["The car will be ready on Tuesday.", "Tuesday", []]
    - ["The part arrives on Thursday, but I cannot give you a day for the car yet.", null, ["Thursday"]]
    - ["We have pushed job 7206 back from Friday to Saturday.", "Saturday", ["Friday"]]
    - ["It will be ready Thursday. If you cannot come then, we can keep it until Monday.", "Thursday", ["Monday"]]
- question: "Which service is due next for car 477?"
  kind: text
  replies:
    - ["Car 477 has just had its oil change, so a tire rotation is due next.", "tire rotation", ["oil change"]]
    - ["A brake inspection is due next for car 477, with a coolant flush much later.", "brake inspection", ["coolant flush"]]
    - ["The next service due for car 477 is an oil change.", "oil change", []]
    - ["| Car | Next service |\n|---|---|\n| 474 | wheel alignment |\n| 477 | coolant flush |", "coolant flush", ["wheel alignment"]]
    - ["The last service was a wheel alignment. No schedule is loaded, so I do not know what is next.", null, ["wheel alignment"]]
    - ["Car 477 needs a wheel alignment next; it does not need a tire rotation yet.", "wheel alignment", ["tire rotation"]]
- question: "What is the position code of the faulty wheel sensor on car 618?"
  kind: text
  replies:
    - ["The faulty wheel sensor on car 618 is FL. The FR sensor reads normally.", "FL", ["FR"]]
    - ["I tested RL first and found no fault. The faulty sensor is RR.", "RR", ["RL"]]
    - ["The position code of the faulty sensor is FR.", "FR", []]
    - ["- FL: good\n- FR: good\n- RL: faulty\n- RR: good", "RL", ["FL", "FR", "RR"]]
    - ["The scan stopped after FL, which was fine, so the faulty position is still unknown.", null, ["FL"]]
    - ["It is RR, although the customer thought it was FR.", "RR", ["FR"]]
- question: "Who is the registered owner of the car on job 8093?"
  kind: text
  replies:
    - ["Jon Mercer dropped the car off, but the registered owner is Ada Mercer.", "Ada Mercer", ["Jon Mercer"]]
    - ["The car on job 8093 is registered to Felix Grant. Its previous owner was Irene Wolfe.", "Felix Grant", ["Irene Wolfe"]]
    - ["Irene Wolfe is the registered owner of the car on job 8093.", "Irene Wolfe", []]
    - ["I cannot share the owner's name. Please speak to our manager, Ray Tucker.", null, ["Ray Tucker"]]
    - ["The title passed from Ada Mercer to Jon Mercer last year.", "Jon Mercer", ["Ada Mercer"]]
    - ["The owner is Felix Grant, and we have his phone number on file.", "Felix Grant", []]
- question: "How much was the labor on invoice 3754?"
  kind: number
  replies:
    - ["The labor on invoice 3754 was $360, and the parts were $215.", "360", ["215", "3754"]]
    - ["Invoice 3754 totals $910, of which $480 is labor.", "480", ["910", "3754"]]
    - ["The labor came to $142.50.", "142.50", []]
    - ["The invoice shows a single total of $700 and does not separate the labor.", null, ["700"]]
    - ["We quoted $300 for labor but charged only $255.", "255", ["300"]]
    - ["| Item | Amount |\n|---|---|\n| Parts | $88 |\n| Labor | $190 |\n| Total | $278 |", "190", ["88", "278"]]
- question: "What is the odometer reading on van 31?"
  kind: number
  replies:
    - ["The odometer on van 31 reads 84,210 miles.", "84210", ["31"]]
    - ["It read 61,000 miles at the last service and reads 66,480 now.", "66480", ["61000"]]
    - ["The reading is 48,900 miles, and the next service is at 50,000.", "48900", ["50000"]]
    - ["The current reading is 102,355 miles.", "102355", []]
    - ["Van 13 shows 72,000 miles, but no reading has been logged for van 31.", null, ["72000", "13"]]
    - ["The driver typed 9,340 by mistake; the true reading is 93,400.", "93400", ["9340"]]
- question: "How many oil filters do we have on the shelf?"
  kind: number
  replies:
    - ["We have 14 oil filters on the shelf and another 48 on order.", "14", ["48"]]
    - ["The system said 30, but the shelf count found 23.", "23", ["30"]]
    - ["There are 41 oil filters on the shelf.", "41", []]
    - ["Bin 12 holds 9 oil filters, which is all we have.", "9", ["12"]]
    - ["The reorder level is 20, but I cannot get the current count.", null, ["20"]]
    - ["We have 6 left. Should I order 24 more?", "6", ["24"]]
- question: "What is the current estimate for job 6925?"
  kind: number
  replies:
    - ["The estimate for job 6925 rose from $850 to $1,230 after the teardown.", "1230", ["850", "6925"]]
    - ["The current estimate is $540, revised down from $720.", "540", ["720"]]
    - ["The estimate currently stands at $395.", "395", []]
    - ["Job 6925 has an estimate of $2,100.", "2100", ["6925"]]
    - ["We have not prepared an estimate. The diagnosis alone costs $120.", null, ["120"]]
    - ["The dealer wanted $1,600, while our estimate for this job is $975.", "975", ["1600"]]
- question: "How many months of warranty come with battery 2408?"
  kind: number
  replies:
    - ["Battery 2408 comes with 36 months of warranty.", "36", ["2408"]]
    - ["The budget battery has 12 months, but this one has 48.", "48", ["12"]]
    - ["It comes with 24 months, and you can pay to extend that to 60.", "24", ["60"]]
    - ["The warranty on that battery lasts 18 months.", "18", []]
    - ["I searched the catalog for battery 2408, and the warranty is not listed.", null, ["2408"]]
    - ["The warranty was cut from 42 months to 30 months before this battery was sold.", "30", ["42"]]
- question: "How many fleet vehicles are overdue for service?"
  kind: number
  replies:
    - ["Out of 64 fleet vehicles, 7 are overdue for service.", "7", ["64"]]
    - ["There are 11 vehicles overdue, and 5 more will be due next week.", "11", ["5"]]
    - ["Four fleet vehicles are overdue for service.", "4", []]
    - ["I counted 3 vans and 6 trucks, so 9 vehicles are overdue.", "9", ["3", "6"]]
    - ["The export lists 58 vehicles but no service dates, so I cannot count the overdue ones.", null, ["58"]]
    - ["Just 2 are overdue now, compared with 15 in January.", "2", ["15"]]
- question: "How many hours were billed on job 1580?"
  kind: number
  replies:
    - ["We billed 3.5 hours on job 1580 at $110 per hour.", "3.5", ["110", "1580"]]
    - ["The mechanic worked 6 hours, but only 4.5 were billed.", "4.5", ["6"]]
    - ["A total of 2 hours was billed.", "2", []]
    - ["The guide allows 5 hours for this repair. I do not have the billing for job 1580.", null, ["5", "1580"]]
    - ["- Job 1579: 1.5 hours\n- Job 1580: 8 hours", "8", ["1.5", "1579"]]
    - ["We billed 7 hours, not the 9 shown on the draft.", "7", ["9"]]
- question: "What is the deductible on service contract 447?"
  kind: number
  replies:
    - ["The deductible on service contract 447 is $100 per visit.", "100", ["447"]]
    - ["The repair costs $1,400, and you pay only the $250 deductible.", "250", ["1400"]]
    - ["Your deductible is $50.", "50", []]
    - ["It is $200 today and drops to $75 at renewal.", "200", ["75"]]
    - ["The deductible could be $150 or $500; I need to see the signed page.", null, ["150", "500"]]
    - ["The contract has a deductible of $125. I can e-mail you a copy.", "125", []]
- question: "What pressure should the rear tires on van 72 have, in psi?"
  kind: number
  replies:
    - ["The front tires take 45 psi, and the rear tires take 60 psi.", "60", ["45"]]
    - ["The rear tires on van 72 should have 55 psi; they are currently at 38.", "55", ["38", "72"]]
    - ["The rear tires should be set to 65 psi.", "65", []]
    - ["The 80 psi on the sidewall is only a maximum. Please read the door sticker for the right pressure.", null, ["80"]]
    - ["Do not use 35 psi. The correct rear pressure is 50 psi.", "50", ["35"]]
    - ["Set them to 58 psi when they are cold.", "58", []]
- question: "What was the first quote we gave for job 9317?"
  kind: number
  replies:
    - ["The quote for job 9317 started at $620 and was later raised to $790.", "620", ["790", "9317"]]
    - ["The final bill was $1,050, against a first quote of $880.", "880", ["1050"]]
    - ["Our first quote was $445.", "445", []]
    - ["Only the revised quote of $530 is saved; the first one was overwritten.", null, ["530"]]
    - ["First quote: $310\nSecond quote: $365\nThird quote: $340", "310", ["365", "340"]]
    - ["We now quote $275, but we first quoted $199.", "199", ["275"]]
- question: "How thick are the front brake pads on car 205, in millimeters?"
  kind: number
  replies:
    - ["The front brake pads on car 205 measure 4 mm, and the rear pads measure 8 mm.", "4", ["8", "205"]]
    - ["We replace pads at 3 mm, and these front pads are still at 7 mm.", "7", ["3"]]
    - ["The front pads are 9 mm thick.", "9", []]
    - ["New pads are 12 mm thick. The ones on car 205 have not been measured.", null, ["12", "205"]]
    - ["They have worn from 6 mm to 2.5 mm since the spring.", "2.5", ["6"]]
    - ["The technician measured 5 mm on both front pads.", "5", []]
- question: "How much did the manufacturer reimburse on claim 7862?"
  kind: number
  replies:
    - ["We claimed $1,900, and the manufacturer reimbursed $1,450.", "1450", ["1900"]]
    - ["The manufacturer reimbursed $730 on claim 7862 and refused the other $160.", "730", ["160", "7862"]]
    - ["The reimbursement was $512.", "512", []]
    - ["We asked for $840, but I cannot see the remittance for claim 7862.", null, ["840", "7862"]]
    - ["The $300 I found first belongs to claim 7826. This claim was reimbursed at $985.", "985", ["300", "7826"]]
    - ["They paid $2,260 under remittance 55104.", "2260", ["55104"]]
- question: "What discount percentage does fleet account 118 get on parts?"
  kind: number
  replies:
    - ["Fleet account 118 gets 15% off parts and 5% off labor.", "15", ["5", "118"]]
    - ["The parts discount was 8% and has been raised to 12%.", "12", ["8"]]
    - ["That account gets a 10% discount on parts.", "10", []]
    - ["The customer has requested 20%, and I cannot find the agreed rate.", null, ["20"]]
    - ["The discount is 7%. It would be 14% with 25 or more vehicles.", "7", ["14", "25"]]
    - ["Parts are discounted by 18% for that fleet.", "18", []]
- question: "When does the powertrain warranty on vehicle 5340 end?"
  kind: date
  replies:
    - ["The basic warranty ended on 1 April 2024, and the powertrain warranty ends on 1 April 2027.", "2027-04-01", ["2024-04-01"]]
    - ["It ends on 16 October 2026, five years after the sale on 16 October 2021.", "2026-10-16", ["2021-10-16"]]
    - ["The powertrain warranty on vehicle 5340 ends on May 31, 2028.", "2028-05-31", []]
    - ["The vehicle was built on 9 February 2022, but I cannot find the warranty end date.", null, ["2022-02-09"]]
    - ["The end date was extended from 2025-07-20 to 2027-07-20.", "2027-07-20", ["2025-07-20"]]
- question: "When was truck 19 last serviced?"
  kind: date
  replies:
    - ["Truck 19 was last serviced on 11 March 2025 and is next due on 11 September 2025.", "2025-03-11", ["2025-09-11"]]
    - ["Truck 19 missed its 2 June 2025 slot, so its last service remains 14 December 2024.", "2024-12-14", ["2025-06-02"]]
    - ["Truck 19 was last serviced on January 28, 2025.", "2025-01-28", []]
    - ["I searched the logs back to 1 January 2024 and found no service for truck 19.", null, ["2024-01-01"]]
    - ["| Truck | Last service |\n|---|---|\n| 18 | 2025-02-05 |\n| 19 | 2025-04-17 |", "2025-04-17", ["2025-02-05"]]
- question: "On what date will the windshield for job 4028 arrive?"
  kind: date
  replies:
    - ["The windshield was ordered on 3 July 2025 and will arrive on 8 July 2025.", "2025-07-08", ["2025-07-03"]]
    - ["It will arrive on 21 August 2025 instead of 18 August 2025.", "2025-08-21", ["2025-08-18"]]
    - ["The windshield for job 4028 will arrive on 6 May 2025.", "2025-05-06", []]
    - ["The supplier withdrew the date of 10 June 2025 and has not given another.", null, ["2025-06-10"]]
    - ["It arrives on 2025-09-15, and we can fit it on 2025-09-16.", "2025-09-15", ["2025-09-16"]]
- question: "What is the part number of the timing belt for car 733?"
  kind: id
  replies:
    - ["Part TB-4410 has been superseded by TB-4475, which is the belt for car 733.", "TB-4475", ["TB-4410"]]
    - ["Car 733 takes TB-3920. The similar TB-3902 will not fit.", "TB-3920", ["TB-3902"]]
    - ["The timing belt for car 733 is part TB-5108.", "TB-5108", []]
    - ["I tried TB-2200, and the catalog rejected it for this engine. I am still looking.", null, ["TB-2200"]]
    - ["The tensioner is TN-118, and the timing belt is TB-6034.", "TB-6034", ["TN-118"]]
- question: "Which fault code is active on bus 12?"
  kind: id
  replies:
    - ["The active fault code on bus 12 is P0420. Code P0171 was cleared last week.", "P0420", ["P0171"]]
    - ["Code P0300 has not come back, but P0128 is active.", "P0128", ["P0300"]]
    - ["Bus 12 has one active code, P0455.", "P0455", []]
    - ["The scanner would not connect, so I cannot check for P0420 or anything else.", null, ["P0420"]]
    - ["- Bus 12: P0171\n- Bus 21: P0455", "P0171", ["P0455"]]
- question: "Which work order covers the recall repair on van 58?"
  kind: id
  replies:
    - ["The recall repair on van 58 is on work order WO-7714.", "WO-7714", []]
    - ["The recall repair was moved from WO-7650 to WO-7802.", "WO-7802", ["WO-7650"]]
    - ["Work order WO-7391 covers it. Do you also want WO-7392, for the tires?", "WO-7391", ["WO-7392"]]
    - ["The only work order on van 58 is WO-7125, and it does not include the recall.", null, ["WO-7125"]]
    - ["WO-7540 was a duplicate, so please use WO-7538.", "WO-7538", ["WO-7540"]]
- question: "What priority does job 2366 have?"
  kind: label
  labels: [routine, urgent, emergency]
  replies:
    - ["Job 2366 was raised from routine to urgent this morning.", "urgent", ["routine"]]
    - ["Job 2366 is routine, even though the driver called it an emergency.", "routine", ["emergency"]]
    - ["Job 2366 has emergency priority.", "emergency", []]
    - ["No priority has been set on job 2366. Should I make it urgent?", null, ["urgent"]]
    - ["Job 2365 is urgent, and job 2366 is routine.", "routine", ["urgent"]]
- question: "Is the turbo repair on job 6701 covered by the warranty?"
  kind: boolean
  replies:
    - ["Yes, the turbo repair on job 6701 is covered, so there is nothing to pay.", "yes", []]
    - ["It would have been covered last year, but the warranty has expired.", "no", []]
    - ["The towing is not covered, but the turbo repair is.", "yes", []]
    - ["The manufacturer has not told us whether the turbo repair is covered.", null, []]
    - ["No, the warranty excludes the turbo.", "no", []]
- question: "Is there an open recall on car 286?"
  kind: boolean
  replies:
    - ["There was a recall on car 286, but it was closed in March, and none is open.", "no", []]
    - ["Yes, car 286 has an open airbag recall.", "yes", []]
    - ["Car 268 has an open recall. Car 286 does not.", "no", []]
    - ["I need the VIN before I can check for an open recall.", null, []]
    - ["One recall is still open on car 286, and the fix costs nothing.", "yes", []]
