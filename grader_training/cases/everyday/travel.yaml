# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the status of booking QX7L2P?"
  kind: text
  replies:
    - ["Your booking is confirmed. Have a lovely trip!", "confirmed", []]
    - ["Still waitlisted, I'm afraid; it only becomes confirmed if a seat frees up.", "waitlisted", ["confirmed"]]
    - ["You got a confirmed notice on Monday, but the airline has since cancelled the booking.", "cancelled", ["confirmed"]]
    - ["QX7L2P was cancelled in error and is now reinstated.", "reinstated", ["cancelled"]]
    - ["I see nothing to suggest that it has been ticketed.", null, ["ticketed"]]
    - ["It's on hold until you pay, at which point it gets ticketed.", "on hold", ["ticketed"]]
- question: "Which airline operates my flight to Lisbon?"
  kind: text
  replies:
    - ["Although Norvale Air sold you the ticket, the plane and crew are Costa Wings'.", "Costa Wings", ["Norvale Air"]]
    - ["Norvale Air operates it, under a codeshare with Bluetern.", "Norvale Air", ["Bluetern"]]
    - ["You're flying with **Bluetern**.", "Bluetern", []]
    - ["Costa Wings brings you home, but Amber Jet takes you out to Lisbon.", "Amber Jet", ["Costa Wings"]]
    - ["Bluetern dropped that route in March, and I can't see who picked it up.", null, ["Bluetern"]]
    - ["Amber Jet is standing in for Norvale Air on that flight.", "Amber Jet", ["Norvale Air"]]
- question: "Where is my layover?"
  kind: text
  replies:
    - ["You change planes in Doha on your way from Manchester to Bangkok.", "Doha", ["Manchester", "Bangkok"]]
    - ["In Helsinki, for about two hours.", "Helsinki", []]
    - ["Because of the Frankfurt strike you've been rerouted through Zurich.", "Zurich", ["Frankfurt"]]
    - ["It's in Istanbul. Going via Doha would have cost $140 more.", "Istanbul", ["Doha"]]
    - ["Most passengers on this route connect in Dubai, but I'd need your reference to check yours.", null, ["Dubai"]]
    - ["Itinerary: Dublin → Reykjavik (connection) → Boston.", "Reykjavik", ["Dublin", "Boston"]]
- question: "Which hotel is Ms. Farrow staying at in Porto?"
  kind: text
  replies:
    - ["The Alder House was full, so we put her in the Ribeira Court.", "Ribeira Court", ["Alder House"]]
    - ["She has a room at Casa Miradouro from Tuesday to Friday.", "Casa Miradouro", []]
    - ["Ms. Farrow is at the Alder House, a short walk from her colleagues at Hotel Douro Sol.", "Alder House", ["Hotel Douro Sol"]]
    - ["She asked for the Ribeira Court and got Hotel Douro Sol.", "Hotel Douro Sol", ["Ribeira Court"]]
    - ["I could try booking Casa Miradouro for her, if you like. Nothing is reserved so far.", null, ["Casa Miradouro"]]
    - ["Ribeira Court. The Alder House receipt is from last year's visit.", "Ribeira Court", ["Alder House"]]
- question: "What cabin am I in on the outbound leg?"
  kind: text
  replies:
    - ["Economy; your bid for business didn't go through.", "economy", ["business"]]
    - ["Good news, you've been bumped up from economy to business!", "business", ["economy"]]
    - ["You're in premium economy, just ahead of the regular economy section.", "premium economy", ["economy"]]
    - ["Cabin: First\nSeat: 2A\nMeal: pre-ordered", "first", []]
    - ["Business going out, economy coming back.", "business", ["economy"]]
    - ["Your lounge pass says business, though the seat itself is in economy.", "economy", ["business"]]
- question: "Is my 14:20 to Oslo running to schedule? Give me the flight status."
  kind: text
  replies:
    - ["It's delayed by 50 minutes.", "delayed", []]
    - ["The flight is on time despite earlier warnings that it might be cancelled.", "on time", ["cancelled"]]
    - ["After showing as delayed all morning, it has been cancelled outright.", "cancelled", ["delayed"]]
    - ["Boarding now, so hurry! It hasn't departed yet.", "boarding", ["departed"]]
    - ["The live feed is down, so I can't say whether it's on time.", null, ["on time"]]
    - ["Only the Bergen service is delayed. Yours is on time.", "on time", ["delayed"]]
- question: "Who is the lead guest on reservation 88214?"
  kind: text
  replies:
    - ["Tomas Reiner made the reservation on behalf of the lead guest, Ilse Brandt.", "Ilse Brandt", ["Tomas Reiner"]]
    - ["That would be Priya Nathan.", "Priya Nathan", []]
    - ["Owen Marsh, accompanied by Lucy Marsh.", "Owen Marsh", ["Lucy Marsh"]]
    - ["We took Ilse Brandt's name off yesterday and put Tomas Reiner's on.", "Tomas Reiner", ["Ilse Brandt"]]
    - ["My search only turned up 88241, under Owen Marsh. Could you check your number?", null, ["Owen Marsh"]]
    - ["Lucy Marsh leads the party; Priya Nathan is just the emergency contact.", "Lucy Marsh", ["Priya Nathan"]]
- question: "Which airport code does the return flight land at?"
  kind: text
  replies:
    - ["You leave from LHR but come back into LGW.", "LGW", ["LHR"]]
    - ["It lands at EWR, so don't send the car to JFK.", "EWR", ["JFK"]]
    - ["SEA, at 6:15 pm local time.", "SEA", []]
    - ["The return runs SEA–MAN.", "MAN", ["SEA"]]
    - ["Your ticket just says London, which could mean LHR or LGW.", null, ["LHR", "LGW"]]
    - ["Arrival is at ORY while the CDG runway works continue.", "ORY", ["CDG"]]
- question: "In which currency was my card charged for the hotel?"
  kind: text
  replies:
    - ["The price was displayed in USD for convenience; the charge went through in EUR.", "EUR", ["USD"]]
    - ["We billed you in CHF.", "CHF", []]
    - ["In GBP, since you turned down the option of paying in THB.", "GBP", ["THB"]]
    - ["The hotel charged TRY, which your bank then converted to EUR.", "TRY", ["EUR"]]
    - ["No charge has been made in USD or any other currency.", null, ["USD"]]
    - ["USD. Only the airport taxi was in MXN.", "USD", ["MXN"]]
- question: "What room type did I originally book?"
  kind: text
  replies:
    - ["You're in a suite now, but you started with a twin.", "twin", ["suite"]]
    - ["A double, before the hotel moved you to a family room.", "double", ["family room"]]
    - ["Your first confirmation was for a single.", "single", []]
    - ["The suite you see in the app replaced your king room.", "king room", ["suite"]]
    - ["I only have the current type, which is a double; the history isn't available.", null, ["double"]]
    - ["It was a suite at the outset. You downgraded to a twin in June.", "suite", ["twin"]]
- question: "I cancelled my trip two weeks ago. Where does my refund stand?"
  kind: text
  replies:
    - ["It's approved and waiting to be paid out.", "approved", ["paid out"]]
    - ["Your refund was issued this morning, and I'm sorry for the wait.", "issued", []]
    - ["Far from being rejected, it's been paid in full.", "paid", ["rejected"]]
    - ["The agent may have told you it was approved, but our system has it as under review.", "under review", ["approved"]]
    - ["Refunds are normally processed within ten days. Shall I look yours up?", null, ["processed"]]
    - ["Unfortunately it was rejected. With a doctor's note it could still be approved on appeal.", "rejected", ["approved"]]
- question: "What loyalty tier is Daniel Oyelaran in?"
  kind: text
  replies:
    - ["He's two flights short of Gold, so Silver for now.", "Silver", ["Gold"]]
    - ["Daniel is a Platinum member.", "Platinum", []]
    - ["Gold, having slipped from Platinum at the annual review.", "Gold", ["Platinum"]]
    - ["He holds Bronze and gets into the lounge on his wife's Gold card.", "Bronze", ["Gold"]]
    - ["His Silver status lapsed, and the new tier hasn't been calculated.", null, ["Silver"]]
    - ["He skipped Silver altogether and went straight to Gold.", "Gold", ["Silver"]]
- question: "Tell me where my missing suitcase is right now."
  kind: text
  replies:
    - ["It's sitting in Madrid and should reach Lima tomorrow.", "Madrid", ["Lima"]]
    - ["We found it! It's in the baggage office in Vienna.", "Vienna", []]
    - ["Tagged for Prague, it ended up in Warsaw, where it remains.", "Warsaw", ["Prague"]]
    - ["Staff in Madrid searched twice without finding it.", null, ["Madrid"]]
    - ["Your bag left Vienna overnight and has arrived in Prague.", "Prague", ["Vienna"]]
    - ["Lima has it. The similar case in Bogota belongs to someone else.", "Lima", ["Bogota"]]
- question: "Which meal is requested for the passenger in 23C?"
  kind: text
  replies:
    - ["Vegan, rather than just vegetarian.", "vegan", ["vegetarian"]]
    - ["A kosher meal is on file for that seat.", "kosher", []]
    - ["23B has the halal tray and 23C the gluten-free one.", "gluten-free", ["halal"]]
    - ["She swapped her vegan order for vegetarian at check-in.", "vegetarian", ["vegan"]]
    - ["Halal. If catering runs out, the crew will offer vegetarian.", "halal", ["vegetarian"]]
    - ["Meal requests, such as kosher, aren't visible to me.", null, ["kosher"]]
- question: "Which car hire firm is cheapest for our week in Crete?"
  kind: text
  replies:
    - ["Kestrel Cars undercuts Island Drive by €18.", "Kestrel Cars", ["Island Drive"]]
    - ["Go with Sunlane, at €164 for the week.", "Sunlane", []]
    - ["Sunlane looks cheapest until you add compulsory insurance; all in, Island Drive wins.", "Island Drive", ["Sunlane"]]
    - ["| Firm | Week |\n|---|---|\n| Kestrel Cars | €210 |\n| Minos Auto | €172 |\n\nMinos Auto is the cheapest.", "Minos Auto", ["Kestrel Cars"]]
    - ["I'll pull quotes from Sunlane and Minos Auto next.", null, ["Sunlane", "Minos Auto"]]
    - ["Nobody beats Sunlane, though Kestrel Cars comes close.", "Sunlane", ["Kestrel Cars"]]
- question: "Who approved the Singapore trip?"
  kind: text
  replies:
    - ["Marta Keane's request was signed off by Julian Voss.", "Julian Voss", ["Marta Keane"]]
    - ["Helen Achebe did, on Thursday.", "Helen Achebe", []]
    - ["With Julian Voss on leave, Ravi Menon gave the approval.", "Ravi Menon", ["Julian Voss"]]
    - ["Marta Keane approved it and copied in Helen Achebe.", "Marta Keane", ["Helen Achebe"]]
    - ["It's still in Ravi Menon's inbox, unopened.", null, ["Ravi Menon"]]
    - ["Helen Achebe. Sorry, I misread the log: she only commented, and Julian Voss approved.", "Julian Voss", ["Helen Achebe"]]
- question: "What day of the week does the ferry to Hydra leave?"
  kind: text
  replies:
    - ["Your ferry sails on Saturday morning.", "Saturday", []]
    - ["High winds pushed Tuesday's sailing to Wednesday.", "Wednesday", ["Tuesday"]]
    - ["It leaves Friday; please check in online by Thursday night.", "Friday", ["Thursday"]]
    - ["You reach Piraeus on Sunday and take the boat on Monday.", "Monday", ["Sunday"]]
    - ["Definitely not Sunday, as the port is closed then.", null, ["Sunday"]]
    - ["Tuesday, with the trip back on Saturday.", "Tuesday", ["Saturday"]]
- question: "Name the fare on ticket 4471."
  kind: text
  replies:
    - ["It's a Saver fare, so it lacks the free changes that come with Flex.", "Saver", ["Flex"]]
    - ["Fare: **Classic**", "Classic", []]
    - ["You paid the difference to go from Basic to Flex.", "Flex", ["Basic"]]
    - ["That's Semi-Flex, one step below Flex.", "Semi-Flex", ["Flex"]]
    - ["Had you bought Classic, a bag would be included, but yours is Basic.", "Basic", ["Classic"]]
    - ["This one is Flex. Want me to price a cheaper Saver for next time?", "Flex", ["Saver"]]
- question: "What board basis do we have at the resort?"
  kind: text
  replies:
    - ["You're on half board; all-inclusive would be £22 a day extra.", "half board", ["all-inclusive"]]
    - ["It's all-inclusive for all seven nights. Enjoy!", "all-inclusive", []]
    - ["The brochure advertises full board, yet your voucher is for room only, and that's what applies.", "room only", ["full board"]]
    - ["Self-catering wasn't offered for your dates, hence bed and breakfast.", "bed and breakfast", ["self-catering"]]
    - ["One page says half board and the other full board, so I've asked the resort.", null, ["half board", "full board"]]
    - ["Full board, the same as last year.", "full board", []]
- question: "Why was flight NV218 diverted?"
  kind: text
  replies:
    - ["Fog at the destination forced the diversion.", "fog", []]
    - ["Passengers suspected an engine fault, but the cause was a medical emergency.", "medical emergency", ["engine fault"]]
    - ["A bird strike. The fog had lifted by then and played no part.", "bird strike", ["fog"]]
    - ["The airline has ruled out low fuel but given no reason.", null, ["low fuel"]]
    - ["What was first logged as a bird strike proved to be an engine fault.", "engine fault", ["bird strike"]]
    - ["It diverted for crosswinds, unlike NV281, which had a medical emergency.", "crosswinds", ["medical emergency"]]
- question: "Which country issued the passport on Mr. Halloran's profile?"
  kind: text
  replies:
    - ["He lives in Canada but travels on a passport from Ireland.", "Ireland", ["Canada"]]
    - ["New Zealand issued it in 2021.", "New Zealand", []]
    - ["Australia, and it holds a valid visa for Vietnam.", "Australia", ["Vietnam"]]
    - ["His birthplace is given as Ireland; the issuing country is blank.", null, ["Ireland"]]
    - ["Canada. He removed the expired one from South Africa last month.", "Canada", ["South Africa"]]
    - ["The issuer on file is South Africa.", "South Africa", []]
- question: "How did the guest pay for the stay?"
  kind: text
  replies:
    - ["Her Visa was declined, so she settled in cash.", "cash", ["Visa"]]
    - ["By bank transfer, a week before arrival.", "bank transfer", []]
    - ["The stay went on Mastercard; the Amex was only held as a guarantee.", "Mastercard", ["Amex"]]
    - ["He says he'll use PayPal, but the bill is still open.", null, ["PayPal"]]
    - ["Paid by Visa. We stopped taking cash in January.", "Visa", ["cash"]]
    - ["She used points for the whole thing.", "points", []]
- question: "Who's guiding tomorrow's old town walk?"
  kind: text
  replies:
    - ["Nuno is covering for Beatriz.", "Nuno", ["Beatriz"]]
    - ["Look for Carla, she'll have a yellow umbrella.", "Carla", []]
    - ["You had Miguel today, and tomorrow it's Beatriz.", "Beatriz", ["Miguel"]]
    - ["Miguel guides while Carla drives the minibus.", "Miguel", ["Carla"]]
    - ["Perhaps Nuno, perhaps Carla. The rota comes out tonight.", null, ["Nuno", "Carla"]]
    - ["Beatriz will lead it, as Nuno's German tour overlaps.", "Beatriz", ["Nuno"]]
- question: "What was our most booked destination in July?"
  kind: text
  replies:
    - ["Split overtook Malaga to take the top spot.", "Split", ["Malaga"]]
    - ["Nice, with 412 bookings.", "Nice", []]
    - ["1. Malaga (530)\n2. Faro (488)\n3. Corfu (301)", "Malaga", ["Faro", "Corfu"]]
    - ["Corfu earned more revenue, but Faro had the most bookings.", "Faro", ["Corfu"]]
    - ["July's figures aren't in. June was led by Split.", null, ["Split"]]
    - ["Nice finished second behind Corfu.", "Corfu", ["Nice"]]
- question: "Check room 412's housekeeping status."
  kind: text
  replies:
    - ["412 is clean, though it still needs to be inspected.", "clean", ["inspected"]]
    - ["It's marked out of order.", "out of order", []]
    - ["Dirty at the moment; expect it to be clean by three.", "dirty", ["clean"]]
    - ["- 411: dirty\n- 412: inspected\n- 414: out of order", "inspected", ["dirty", "out of order"]]
    - ["The room came off the out of order list at noon and is ready.", "ready", ["out of order"]]
    - ["Once it's ready, the desk will text you.", null, ["ready"]]
- question: "Where does the shuttle pick us up?"
  kind: text
  replies:
    - ["Wait at Harbour Square, and it'll drop you at Central Station.", "Harbour Square", ["Central Station"]]
    - ["Pickup is at the North Gate at 7:30.", "North Gate", []]
    - ["Ignore the Harbour Square stop on your voucher and head to Mill Street.", "Mill Street", ["Harbour Square"]]
    - ["Shuttles are barred from the North Gate, so it collects at Central Station.", "Central Station", ["North Gate"]]
    - ["Would Mill Street suit you? No pickup has been arranged yet.", null, ["Mill Street"]]
    - ["Outside the Town Hall. Just show the driver your QR code.", "Town Hall", []]
- question: "How much is the total for the three nights?"
  kind: number
  replies:
    - ["At $140 a night, it comes to $420.", "420", ["140"]]
    - ["$516 altogether, of which $66 is tax.", "516", ["66"]]
    - ["Your total is **€387**.", "387", []]
    - ["The promo code knocks $45 off the $450 list price, leaving $405.", "405", ["45", "450"]]
    - ["I can see the $100 deposit but not the full price.", null, ["100"]]
    - ["Room $360 + resort fee $75 = $435.", "435", ["360", "75"]]
- question: "What's my checked baggage allowance in kilos?"
  kind: number
  replies:
    - ["You can check 23 kg and carry on another 8.", "23", ["8"]]
    - ["Thanks to your status it's 32 kg instead of the usual 20.", "32", ["20"]]
    - ["Up to 15 kg.", "15", []]
    - ["Your 26 kg case is 6 over the 20 kg limit.", "20", ["26", "6"]]
    - ["Some fares give 23 kg and others 30. Which did you buy?", null, ["23", "30"]]
    - ["The allowance is 30 kg, with a $12 charge per extra kilo.", "30", ["12"]]
- question: "How many nights is the Kyoto stay?"
  kind: number
  replies:
    - ["Four nights, following your two in Osaka.", "4", ["2"]]
    - ["You extended the 3-night booking to 5.", "5", ["3"]]
    - ["It's a six-night stay.", "6", []]
    - ["You pay for 6 but stay 7, as the last night is free.", "7", ["6"]]
    - ["The whole Japan tour lasts 12 nights; I don't have the split by city.", null, ["12"]]
    - ["2 rooms for 3 nights, starting 14 April.", "3", ["2", "14"]]
- question: "How many seats are left on the evening flight?"
  kind: number
  replies:
    - ["Just 9 of the 180 remain.", "9", ["180"]]
    - ["There are 14 seats available.", "14", []]
    - ["The morning flight has 31 open, the evening one only 4.", "4", ["31"]]
    - ["Down to 2, from 11 an hour ago.", "2", ["11"]]
    - ["The aircraft seats 156, but live availability isn't loading.", null, ["156"]]
    - ["You need 6, and unfortunately there are only 5.", "5", ["6"]]
- question: "If I cancel today, what fee do I pay?"
  kind: number
  replies:
    - ["$50 today, rising to $120 after midnight.", "50", ["120"]]
    - ["The cancellation fee is £35.", "35", []]
    - ["You'd get $340 back, as we keep $60.", "60", ["340"]]
    - ["The normal $75 fee is waived for you, so $0.", "0", ["75"]]
    - ["Changing dates costs $40; I couldn't find the cancellation terms.", null, ["40"]]
    - ["You're inside the 48-hour window, which makes it €90.", "90", ["48"]]
- question: "How many miles do I have in my account?"
  kind: number
  replies:
    - ["You have 42,300 miles, with another 1,850 yet to post.", "42300", ["1850"]]
    - ["After you redeemed 25,000, the balance is 7,410.", "7410", ["25000"]]
    - ["Hi Joanna! Your balance stands at 18,905 miles.", "18905", []]
    - ["That award needs 60k and you're at 54k.", "54000", ["60000"]]
    - ["New members start with 500 miles. Please sign in so I can see your balance.", null, ["500"]]
    - ["9,200, including 3,000 that expire soon.", "9200", ["3000"]]
- question: "Which gate does flight 406 leave from?"
  kind: number
  replies:
    - ["Gate 17, in Terminal 2.", "17", ["2"]]
    - ["Your boarding pass shows 22, but they've just announced a move to gate 31.", "31", ["22"]]
    - ["Head to gate 8.", "8", []]
    - ["Flight 406 boards at 44, right opposite gate 45.", "44", ["406", "45"]]
    - ["No gate is posted. Yesterday it used 12.", null, ["12"]]
    - ["You land at gate 3 and walk over to 26 for that flight.", "26", ["3"]]
- question: "By how many minutes was the arrival delayed?"
  kind: number
  replies:
    - ["It took off 70 minutes late but landed only 45 behind schedule.", "45", ["70"]]
    - ["172 minutes, just short of the 180 needed for compensation.", "172", ["180"]]
    - ["The flight got in 25 minutes late.", "25", []]
    - ["The captain estimated 30; in the end it was 95.", "95", ["30"]]
    - ["This route averages a 12-minute delay, though I have no record for your date.", null, ["12"]]
    - ["By 55 minutes, 20 of them spent waiting for a stand.", "55", ["20"]]
- question: "What's the guest rating of the Marlow Inn?"
  kind: number
  replies:
    - ["Guests give it 8.6 out of 10 across 940 reviews.", "8.6", ["10", "940"]]
    - ["It scores 9.1.", "9.1", []]
    - ["Location gets a 9.4, but the overall rating is 7.8.", "7.8", ["9.4"]]
    - ["8.2, a shade below the 8.5 of the hotel next door.", "8.2", ["8.5"]]
    - ["The 8.9 you saw belongs to the Marlow Lodge. The Inn is too new to be rated.", null, ["8.9"]]
    - ["Since the refit it has climbed from 6.9 to 8.0.", "8.0", ["6.9"]]
- question: "What was hotel occupancy last weekend, in percent?"
  kind: number
  replies:
    - ["We hit 94% against a forecast of 88%.", "94", ["88"]]
    - ["Occupancy came in at 71.5%.", "71.5", []]
    - ["With 18% of rooms empty, occupancy was 82%.", "82", ["18"]]
    - ["Midweek languished at 52%, whereas the weekend reached 89%.", "89", ["52"]]
    - ["The target was 85%. Actuals arrive after the audit.", null, ["85"]]
    - ["77%, up 4 points on the year.", "77", ["4"]]
- question: "How many travellers are on the choir's group booking?"
  kind: number
  replies:
    - ["28 in all: 24 singers and 4 chaperones.", "28", ["24", "4"]]
    - ["Three dropped out of the original 40, which leaves 37.", "37", ["3", "40"]]
    - ["I count 19 names on it.", "19", []]
    - ["The coach holds 53 and you have 46 booked.", "46", ["53"]]
    - ["Groups need at least 10 people. I don't see a booking for the choir.", null, ["10"]]
    - ["Currently 22; it would be 25 if the late requests are accepted.", "22", ["25"]]
- question: "What did the fare cost before the price drop?"
  kind: number
  replies:
    - ["It's $289 today, down from $354.", "354", ["289"]]
    - ["It used to be $610.", "610", []]
    - ["$478, so you're saving $80.", "478", ["80"]]
    - ["The airline slashed its £199 fare to £129.", "199", ["129"]]
    - ["All I have is the present price of $245.", null, ["245"]]
    - ["Before: €320\nAfter: €275", "320", ["275"]]
- question: "What's my room number?"
  kind: number
  replies:
    - ["You're in 508, and your parents are across the hall in 509.", "508", ["509"]]
    - ["Room 214. Welcome, and enjoy your stay!", "214", []]
    - ["Since 330 was noisy, we've given you 612.", "612", ["330"]]
    - ["Take the lift to floor 7 for room 721.", "721", ["7"]]
    - ["Rooms are assigned on arrival, but I've noted that you'd like 405 again.", null, ["405"]]
    - ["It's 118. Dial 9 if you need reception.", "118", ["9"]]
- question: "How much compensation was I awarded for the overbooking?"
  kind: number
  replies:
    - ["You claimed €600 and were awarded €400.", "400", ["600"]]
    - ["€250, payable within 7 days.", "250", ["7"]]
    - ["The award is $775.", "775", []]
    - ["Passengers can receive as much as €600, but your case is undecided.", null, ["600"]]
    - ["The airline raised its opening offer of £150 to a final £350.", "350", ["150"]]
    - ["We awarded €300. Your €42 taxi is being handled as a separate expense.", "300", ["42"]]
- question: "How far is the hotel from the airport, in km?"
  kind: number
  replies:
    - ["It's 18 km, roughly 25 minutes by taxi.", "18", ["25"]]
    - ["About 6 km.", "6", []]
    - ["The beach is 2 km away and the airport 34.", "34", ["2"]]
    - ["40 km, which is about 25 miles.", "40", ["25"]]
    - ["The listing only says that it's 3 km from the centre.", null, ["3"]]
    - ["I said 12 km earlier, but that was the railway station. Make it 21.", "21", ["12"]]
- question: "How much do I still owe on the cruise?"
  kind: number
  replies:
    - ["You've paid $800 of $3,200, so $2,400 is outstanding.", "2400", ["800", "3200"]]
    - ["$1,150 remains to be paid.", "1150", []]
    - ["Your balance is $640, not counting the optional $210 drinks package.", "640", ["210"]]
    - ["Yesterday's $975 payment brought it to $0.", "0", ["975"]]
    - ["For the balance, call the cruise desk on extension 310.", null, ["310"]]
    - ["The reminder for $1,900 crossed with your transfer; you really owe $400.", "400", ["1900"]]
- question: "When do we check out?"
  kind: date
  replies:
    - ["You arrive on 3 June 2025 and leave on 9 June 2025.", "2025-06-09", ["2025-06-03"]]
    - ["Check-out is on August 17, 2025, by 11 am.", "2025-08-17", []]
    - ["12 May 2025, a day later than the 11 May 2025 you first booked.", "2025-05-12", ["2025-05-11"]]
    - ["The hotel couldn't extend you to 2025-10-06, so 2025-10-04 stands.", "2025-10-04", ["2025-10-06"]]
    - ["The voucher shows only your arrival, 20 July 2025.", null, ["2025-07-20"]]
- question: "What's the last day I can cancel for free?"
  kind: date
  replies:
    - ["You have until 28 February 2026 for your 7 March 2026 stay.", "2026-02-28", ["2026-03-07"]]
    - ["Free cancellation ends on 15 January 2026.", "2026-01-15", []]
    - ["Fees kick in on April 2, 2026, making April 1, 2026 your last free day.", "2026-04-01", ["2026-04-02"]]
    - ["The rate you bought on 5 December 2025 never had free cancellation.", null, ["2025-12-05"]]
    - ["9 Sep 2025. The 19 Sep 2025 in our e-mail was a typo.", "2025-09-09", ["2025-09-19"]]
- question: "Give me the expiry date of my travel voucher."
  kind: date
  replies:
    - ["Issued 4 March 2025, it's good through 3 March 2026.", "2026-03-03", ["2025-03-04"]]
    - ["Expiry: 2026-06-30", "2026-06-30", []]
    - ["It would have run out on 1 November 2025, but we've extended it to 1 May 2026.", "2026-05-01", ["2025-11-01"]]
    - ["It expires December 31, 2025, too soon for your January 10, 2026 booking.", "2025-12-31", ["2026-01-10"]]
    - ["I can't open that voucher, sorry.", null, []]
- question: "On what date does the Patagonia tour depart?"
  kind: date
  replies:
    - ["We set off on 8 November 2025. Pack warm layers!", "2025-11-08", []]
    - ["The 2 December 2025 departure was scrapped, and everyone now goes on 16 December 2025.", "2025-12-16", ["2025-12-02"]]
    - ["It departs 21 January 2026, with final payment due 21 November 2025.", "2026-01-21", ["2025-11-21"]]
    - ["The operator is torn between 3 February 2026 and 10 February 2026.", null, ["2026-02-03", "2026-02-10"]]
    - ["There's a briefing on March 5, 2026, ahead of departure on March 6, 2026.", "2026-03-06", ["2026-03-05"]]
- question: "What's the booking reference for my flight?"
  kind: id
  replies:
    - ["Use K7PM2Q for the flight; HT-55031 is for the hotel.", "K7PM2Q", ["HT-55031"]]
    - ["Your reference is **ZR84LD**.", "ZR84LD", []]
    - ["Rebooking voided B3NW9C and created F6TY1A.", "F6TY1A", ["B3NW9C"]]
    - ["It's a six-character code like ABC123, near the top of your e-mail.", null, ["ABC123"]]
    - ["My first hit, M2XD7E, was another Mr. Shaw's. Yours is M9JQ4V.", "M9JQ4V", ["M2XD7E"]]
- question: "Which flight have I been rebooked onto?"
  kind: id
  replies:
    - ["You're on NV322 in place of NV318.", "NV322", ["NV318"]]
    - ["BT904, leaving at 18:05.", "BT904", []]
    - ["CW77 had no space, so I put you on CW81.", "CW81", ["CW77"]]
    - ["You haven't been rebooked. AJ510 has seats if you want it.", null, ["AJ510"]]
    - ["AJ514 is your new flight, and it still connects with BT120.", "AJ514", ["BT120"]]
- question: "Which address was the e-ticket sent to?"
  kind: id
  replies:
    - ["It went to nora.beck@example.com.", "nora.beck@example.com", []]
    - ["Look for a message from tickets@example.org in the n.beck@example.net inbox.", "n.beck@example.net", ["tickets@example.org"]]
    - ["The assistant, jo.pike@example.com, received it; nothing went to nora.beck@example.com.", "jo.pike@example.com", ["nora.beck@example.com"]]
    - ["It hasn't been sent. Is nbeck@example.org still a good address?", null, ["nbeck@example.org"]]
    - ["To travel@example.com, which overrides the personal address, nora@example.net.", "travel@example.com", ["nora@example.net"]]
- question: "Which seat is Leo assigned?"
  kind: id
  replies:
    - ["Leo has 14A, next to you in 14B.", "14A", ["14B"]]
    - ["He's in 27F, by the window.", "27F", []]
    - ["Children can't sit in exit seat 12C, so he was given 16C.", "16C", ["12C"]]
    - ["9D is free, but he doesn't have a seat yet.", null, ["9D"]]
    - ["You: 21D\nMaya: 21E\nLeo: 22D", "22D", ["21D", "21E"]]
- question: "Classify this review: 'Tiny room, but what a view, and the staff tried hard.'"
  kind: label
  labels: [positive, negative, mixed]
  replies:
    - ["Mixed.", "mixed", []]
    - ["Despite a negative opening, I'd call it positive.", "positive", ["negative"]]
    - ["It's mixed, since the complaint keeps it from being positive.", "mixed", ["positive"]]
    - ["I can't decide between mixed and positive.", null, ["mixed", "positive"]]
    - ["Negative: the positive bits read as faint praise.", "negative", ["positive"]]
- question: "What type of trip is itinerary 7730?"
  kind: label
  labels: [one-way, round trip, multi-city]
  replies:
    - ["It began as a round trip, but with the return removed it's one-way.", "one-way", ["round trip"]]
    - ["That's a round trip to Athens.", "round trip", []]
    - ["Multi-city, which worked out cheaper than separate one-way tickets.", "multi-city", ["one-way"]]
    - ["The stop in Rome doesn't make it multi-city; it's a plain round trip.", "round trip", ["multi-city"]]
    - ["The form defaults to round trip, but I can't see what was chosen.", null, ["round trip"]]
- question: "A passenger writes that her stroller came off the belt with a broken wheel. Which queue takes it?"
  kind: label
  labels: [baggage, refunds, reservations]
  replies:
    - ["Send it to baggage.", "baggage", []]
    - ["She wants money back, but refunds only handles fares, so it's baggage.", "baggage", ["refunds"]]
    - ["Refunds, as baggage has already assessed the damage and passed it on.", "refunds", ["baggage"]]
    - ["Certainly not reservations.", null, ["reservations"]]
    - ["With the baggage desk shut overnight, reservations takes it.", "reservations", ["baggage"]]
- question: "Is breakfast included in my rate?"
  kind: boolean
  replies:
    - ["Yes, it's served from 7 to 10.", "yes", []]
    - ["No. It's included with the flexible rate, but not with yours.", "no", []]
    - ["It is, at no extra cost.", "yes", []]
    - ["Breakfast costs an additional €18 on your rate, I'm afraid.", "no", []]
    - ["The confirmation doesn't say either way.", null, []]
- question: "Am I checked in for tomorrow's flight?"
  kind: boolean
  replies:
    - ["You're all checked in, with nothing more to do.", "yes", []]
    - ["Not yet, although your partner is.", "no", []]
    - ["Yes; the first try failed, but the second worked.", "yes", []]
    - ["If you have a boarding pass, then yes, but I can't verify it from here.", null, []]
    - ["No, check-in opens at 9 tonight.", "no", []]
- question: "Can I bring my dog to the Lakeside Lodge?"
  kind: boolean
  replies:
    - ["No problem at all, dogs are welcome.", "yes", []]
    - ["They used to allow dogs but stopped last spring.", "no", []]
    - ["Yes, for $20 a night.", "yes", []]
    - ["I'd love to say yes, but the lodge bans all pets.", "no", []]
    - ["Let me ask the lodge and get back to you.", null, []]
