# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Where are we holding the spring gala?"
  kind: text
  replies:
    - ["The committee loved Ashcombe Hall, but the budget loved the Corn Exchange, and that's what we booked.", "Corn Exchange", ["Ashcombe Hall"]]
    - ["At Ashcombe Hall. Doors open at seven.", "Ashcombe Hall", []]
    - ["The gala is at the Glasshouse, with an after-party at Pier Nine.", "Glasshouse", ["Pier Nine"]]
    - ["We've toured Pier Nine and the Glasshouse and have yet to pick.", null, ["Pier Nine", "Glasshouse"]]
    - ["Flood damage at the Corn Exchange has forced a move to Linley Manor.", "Linley Manor", ["Corn Exchange"]]
    - ["Pier Nine this time, so don't head to Linley Manor out of habit.", "Pier Nine", ["Linley Manor"]]
- question: "Who's giving the opening keynote?"
  kind: text
  replies:
    - ["Amara Diallo, introduced by Tom Reeve.", "Amara Diallo", ["Tom Reeve"]]
    - ["With Amara Diallo's visa delayed, Jonas Weil has stepped in.", "Jonas Weil", ["Amara Diallo"]]
    - ["That honour goes to **Mei Sandoval**.", "Mei Sandoval", []]
    - ["An invitation is out to Jonas Weil. No word back so far.", null, ["Jonas Weil"]]
    - ["Mei Sandoval closes the conference and Ravi Kapoor opens it.", "Ravi Kapoor", ["Mei Sandoval"]]
    - ["Tom Reeve. The brochure naming Ravi Kapoor went to print before the swap.", "Tom Reeve", ["Ravi Kapoor"]]
- question: "Which caterer did we hire for the Patel wedding?"
  kind: text
  replies:
    - ["After tastings with Saffron Table and Fig & Thyme, the couple signed with the latter.", "Fig & Thyme", ["Saffron Table"]]
    - ["Saffron Table, contract signed and deposit sent.", "Saffron Table", []]
    - ["Copper Pot is catering. Bloom Bakehouse is only supplying the cake.", "Copper Pot", ["Bloom Bakehouse"]]
    - ["There's a quote from Copper Pot in the folder but no contract with anyone.", null, ["Copper Pot"]]
    - ["The venue pushed hard for its own Manor Kitchens; we hired Juniper Feasts regardless.", "Juniper Feasts", ["Manor Kitchens"]]
- question: "What room is the data ethics workshop in?"
  kind: text
  replies:
    - ["It outgrew Cedar, so it's in Redwood.", "Redwood", ["Cedar"]]
    - ["Maple, just past Willow on the second floor.", "Maple", ["Willow"]]
    - ["Head to Cedar. Bring a laptop!", "Cedar", []]
    - ["| Session | Room |\n|---|---|\n| Data pipelines | Maple |\n| Data ethics | Willow |\n| Ethics of design | Birch |", "Willow", ["Maple", "Birch"]]
    - ["The schedule says TBA. Redwood is free then, if you want me to request it.", null, ["Redwood"]]
    - ["The panel on that subject is in Redwood, but the workshop you're after meets in Birch.", "Birch", ["Redwood"]]
- question: "What's the status of my registration for the summit?"
  kind: text
  replies:
    - ["You're waitlisted, and we'll email the moment you're confirmed.", "waitlisted", ["confirmed"]]
    - ["A seat freed up, so you've gone from waitlisted to confirmed.", "confirmed", ["waitlisted"]]
    - ["Confirmed. See you there!", "confirmed", []]
    - ["Your hotel room is confirmed, but the registration itself was cancelled when the card failed.", "cancelled", ["confirmed"]]
    - ["I have a confirmed registration for someone with your surname and nothing for you.", null, ["confirmed"]]
    - ["It shows as incomplete. Pick your workshops to get it confirmed.", "incomplete", ["confirmed"]]
- question: "Which ticket type does Noor Haddad hold?"
  kind: text
  replies:
    - ["She bought General Admission and paid the difference for VIP last week.", "VIP", ["General Admission"]]
    - ["A Day Pass, valid Saturday.", "Day Pass", []]
    - ["General Admission, which won't get her into the VIP lounge.", "General Admission", ["VIP"]]
    - ["Two tickets are on that order: Omar's is VIP and Noor's is Student.", "Student", ["VIP"]]
    - ["She left a Day Pass in her basket and never checked out.", null, ["Day Pass"]]
- question: "Which city hosts next year's congress?"
  kind: text
  replies:
    - ["Lisbon hands the baton to Tallinn.", "Tallinn", ["Lisbon"]]
    - ["Ghent, which beat Porto by four votes.", "Ghent", ["Porto"]]
    - ["Next year we're off to Montreal.", "Montreal", []]
    - ["Osaka has been announced for the year after. Next year's host is Dublin.", "Dublin", ["Osaka"]]
    - ["Porto and Leeds have both bid, and the board decides in May.", null, ["Porto", "Leeds"]]
    - ["Manchester, at a venue confusingly named London Road Studios.", "Manchester", ["London"]]
- question: "Who is the headline sponsor?"
  kind: text
  replies:
    - ["Norvik Bank takes top billing, while Tallow Software sponsors the lanyards.", "Norvik Bank", ["Tallow Software"]]
    - ["Greyline Freight filled the gap left when Norvik Bank pulled out.", "Greyline Freight", ["Norvik Bank"]]
    - ["Our headline sponsor is Tallow Software.", "Tallow Software", []]
    - ["Talks with Aster Health are going well, but the slot is unsold.", null, ["Aster Health"]]
    - ["Greyline Freight has the biggest booth, which fools people. The headline sponsor is Aster Health.", "Aster Health", ["Greyline Freight"]]
- question: "What main course did the client choose for the awards dinner?"
  kind: text
  replies:
    - ["They went for the sea bass over the lamb.", "sea bass", ["lamb"]]
    - ["Beef Wellington, served at 8:15.", "Beef Wellington", []]
    - ["Chef recommended duck. The client thanked him and chose roast chicken.", "roast chicken", ["duck"]]
    - ["The salmon is the starter; the main is lamb.", "lamb", ["salmon"]]
    - ["All they've told us is no pork.", null, ["pork"]]
    - ["Mushroom risotto as of this morning's email, which overrides the sea bass on the event order.", "mushroom risotto", ["sea bass"]]
- question: "Who was originally booked to headline the festival?"
  kind: text
  replies:
    - ["Tin Lantern are headlining in place of Velvet Harbour, who had the slot first.", "Velvet Harbour", ["Tin Lantern"]]
    - ["Neon Orchard, before they split up and Mara Lune took over.", "Neon Orchard", ["Mara Lune"]]
    - ["The original booking was Mara Lune.", "Mara Lune", []]
    - ["I know Static Bloom is a replacement, but not for whom.", null, ["Static Bloom"]]
    - ["The first poster had Static Bloom at the top, supported by Neon Orchard.", "Static Bloom", ["Neon Orchard"]]
- question: "Who's moderating the afternoon panel?"
  kind: text
  replies:
    - ["Fiona Marsh will be putting the questions to Ade Bello and Carl Nyström.", "Fiona Marsh", ["Ade Bello", "Carl Nyström"]]
    - ["Ade Bello is in the chair.", "Ade Bello", []]
    - ["Fiona Marsh asked to be a panellist instead, so Lucia Ferrer moderates.", "Lucia Ferrer", ["Fiona Marsh"]]
    - ["Hugh Dacre, with Lucia Ferrer as backup should his train be late.", "Hugh Dacre", ["Lucia Ferrer"]]
    - ["Hugh Dacre has the morning one. The afternoon still needs a volunteer.", null, ["Hugh Dacre"]]
- question: "What's the dress code on Friday night?"
  kind: text
  replies:
    - ["Save the black tie for Saturday; Friday is smart casual.", "smart casual", ["black tie"]]
    - ["Black tie, so dig out the cufflinks.", "black tie", []]
    - ["Cocktail attire. The hosts decided white tie was a bit much.", "cocktail attire", ["white tie"]]
    - ["The invitation doesn't say, and I wouldn't assume business casual without asking.", null, ["business casual"]]
    - ["It's been relaxed from formal to business casual because of the heat.", "business casual", ["formal"]]
- question: "How will the ballroom be laid out for the training day?"
  kind: text
  replies:
    - ["Cabaret. Theatre would seat more, but people need tables.", "cabaret", ["theatre"]]
    - ["The crew will flip it from banquet to classroom overnight, ready for your session.", "classroom", ["banquet"]]
    - ["Setup: U-shape\nChairs: 28\nProjector: yes", "U-shape", []]
    - ["The room can do theatre or cabaret. Do you have a preference?", null, ["theatre", "cabaret"]]
    - ["You asked for U-shape, which won't fit 120, so we've agreed on theatre.", "theatre", ["U-shape"]]
- question: "What's happening with Saturday's open-air concert?"
  kind: text
  replies:
    - ["It's postponed, not cancelled, so hang on to your tickets.", "postponed", ["cancelled"]]
    - ["Going ahead, whatever you've read online about it being postponed.", "going ahead", ["postponed"]]
    - ["Sadly it has been cancelled. Refunds are automatic.", "cancelled", []]
    - ["The promoter hoped to get it postponed but couldn't find a date, and it's now cancelled.", "cancelled", ["postponed"]]
    - ["Friday's show was cancelled. There's been no announcement about Saturday.", null, ["cancelled"]]
    - ["Relocated indoors, to avoid its being cancelled for rain.", "relocated", ["cancelled"]]
- question: "Which hotel has our room block?"
  kind: text
  replies:
    - ["The block is at the Wexford Arms, across the road from the Hotel Marlowe.", "Wexford Arms", ["Hotel Marlowe"]]
    - ["Hotel Marlowe. Mention the conference when you book.", "Hotel Marlowe", []]
    - ["We released our rooms at the Quayside Inn and took sixty at the Belmont instead.", "Belmont", ["Quayside Inn"]]
    - ["The Belmont turned us down, and I'm ringing round the others.", null, ["Belmont"]]
    - ["Some attendees have booked the Wexford Arms on their own, but the official block is with the Quayside Inn.", "Quayside Inn", ["Wexford Arms"]]
- question: "Which company is doing sound and lighting?"
  kind: text
  replies:
    - ["Brightwire AV, using a stage hired from Deckhand Rentals.", "Brightwire AV", ["Deckhand Rentals"]]
    - ["Brightwire AV was underbid by Echo Lane, who got the job.", "Echo Lane", ["Brightwire AV"]]
    - ["Lumen Brothers are handling both.", "Lumen Brothers", []]
    - ["I opened last year's file first and saw Echo Lane. This year's purchase order is made out to Northstage.", "Northstage", ["Echo Lane"]]
    - ["Anyone but Lumen Brothers, says the client. The tender closes Friday.", null, ["Lumen Brothers"]]
- question: "Which track got the best attendee ratings?"
  kind: text
  replies:
    - ["Security drew the crowds, but Design drew the best scores.", "Design", ["Security"]]
    - ["Leadership, at 4.7, a hair above Design.", "Leadership", ["Design"]]
    - ["Attendees rated Security highest.", "Security", []]
    - ["Cloud 4.1, Careers 4.8, Mobile 3.9. So Careers.", "Careers", ["Cloud", "Mobile"]]
    - ["The survey is still open, and three glowing comments about Mobile don't make a result.", null, ["Mobile"]]
- question: "Which entrance should exhibitors use for load-in?"
  kind: text
  replies:
    - ["Use the East Dock; the Main Gate is for visitors only.", "East Dock", ["Main Gate"]]
    - ["Your pack says East Dock, but it's being resurfaced, so come to the North Ramp.", "North Ramp", ["East Dock"]]
    - ["The West Gate, from 6 am.", "West Gate", []]
    - ["You'll leave by the North Ramp on Sunday, but load-in is through the Service Yard.", "Service Yard", ["North Ramp"]]
    - ["Avoid the Main Gate. The venue will tell us tomorrow which one to use.", null, ["Main Gate"]]
- question: "What dietary requirement did Mr. Lindo put on his RSVP?"
  kind: text
  replies:
    - ["Gluten-free. It's his guest who is vegan.", "gluten-free", ["vegan"]]
    - ["He ticked vegetarian, crossed it out and wrote vegan.", "vegan", ["vegetarian"]]
    - ["He asked for a kosher meal.", "kosher", []]
    - ["The kitchen list has him as dairy-free, but the card itself says halal.", "halal", ["dairy-free"]]
    - ["His card hasn't come back. He was vegetarian two years ago, but I'd ask.", null, ["vegetarian"]]
- question: "What currency is the venue contract priced in?"
  kind: text
  replies:
    - ["DKK. Our budget sheet converts it to EUR for convenience.", "DKK", ["EUR"]]
    - ["Everything is in SGD.", "SGD", []]
    - ["The draft was in USD, the signed version in MXN.", "MXN", ["USD"]]
    - ["It just shows a dollar sign, which could mean AUD or NZD.", null, ["AUD", "NZD"]]
    - ["We sell tickets in GBP but owe the venue in EUR.", "EUR", ["GBP"]]
- question: "Who's our day-of coordinator at the venue?"
  kind: text
  replies:
    - ["Bridget Shaw sold you the package, but on the day you'll be looked after by Theo Marin.", "Theo Marin", ["Bridget Shaw"]]
    - ["Carmen Ibe. She'll meet you in the lobby at noon.", "Carmen Ibe", []]
    - ["It's Bridget Shaw, who reports to general manager Alan Frost.", "Bridget Shaw", ["Alan Frost"]]
    - ["Theo Marin has left the company and they haven't named a successor.", null, ["Theo Marin"]]
    - ["Wes Calloway and Carmen Ibe traded shifts, which gives Wes your event and Carmen the day off.", "Wes Calloway", ["Carmen Ibe"]]
- question: "What did the programme committee decide about my talk proposal?"
  kind: text
  replies:
    - ["Accepted, congratulations!", "accepted", []]
    - ["It came very close to being accepted, but in the end it was declined.", "declined", ["accepted"]]
    - ["It's been shortlisted. About a third of those go on to be accepted.", "shortlisted", ["accepted"]]
    - ["The talk was accepted; the declined notice you got was for your workshop.", "accepted", ["declined"]]
    - ["One reviewer wants it accepted, but the committee hasn't met.", null, ["accepted"]]
    - ["Neither accepted nor declined: they deferred it to the autumn edition.", "deferred", ["accepted", "declined"]]
- question: "Which flowers are going in the centrepieces?"
  kind: text
  replies:
    - ["Peonies will be out of season, so the florist is using dahlias.", "dahlias", ["peonies"]]
    - ["Tulips, in low glass bowls.", "tulips", []]
    - ["Ranunculus for the tables, with the roses kept for the bouquet.", "ranunculus", ["roses"]]
    - ["The bride has vetoed lilies and otherwise left it open.", null, ["lilies"]]
    - ["Roses. I can still ask about orchids if the budget stretches.", "roses", ["orchids"]]
- question: "Which platform are we streaming the sessions on?"
  kind: text
  replies:
    - ["We rehearse on Zoom but go out live on Vimeo.", "Vimeo", ["Zoom"]]
    - ["On YouTube. The link goes out an hour before.", "YouTube", []]
    - ["Webex, since the client's firewall blocks YouTube.", "Webex", ["YouTube"]]
    - ["We dropped Twitch after last year's trouble and settled on Zoom.", "Zoom", ["Twitch"]]
    - ["There won't be a stream, although recordings may end up on Vimeo.", null, ["Vimeo"]]
- question: "What section are my seats in?"
  kind: text
  replies:
    - ["The Stalls had sold out, so you were placed in the Dress Circle.", "Dress Circle", ["Stalls"]]
    - ["Balcony, row C, on the aisle.", "Balcony", []]
    - ["You're in the Stalls, thanks to a free upgrade from the Balcony.", "Stalls", ["Balcony"]]
    - ["Mezzanine. Follow the signs for the Balcony and stop one flight early.", "Mezzanine", ["Balcony"]]
    - ["Seats are allocated on the night, so I can't guarantee the Stalls.", null, ["Stalls"]]
- question: "Who took the photos at last year's retreat?"
  kind: text
  replies:
    - ["Isla Rennick shot the stills and Ben Okoro the video.", "Isla Rennick", ["Ben Okoro"]]
    - ["They're credited to Pavel Drozd.", "Pavel Drozd", []]
    - ["We booked Pavel Drozd, but he sent his associate Hana Sato, who took them all.", "Hana Sato", ["Pavel Drozd"]]
    - ["The album was uploaded by Jill Mercer, and no photographer is credited.", null, ["Jill Mercer"]]
    - ["Ben Okoro did. Isla Rennick is the one we've lined up for this year.", "Ben Okoro", ["Isla Rennick"]]
- question: "What theme won the staff vote for the holiday party?"
  kind: text
  replies:
    - ["Masquerade led all week, only to be pipped by Casino Night on the last day.", "Casino Night", ["Masquerade"]]
    - ["Winter Woodland won! 🎉", "Winter Woodland", []]
    - ["Masquerade, to the dismay of the Disco camp.", "Masquerade", ["Disco"]]
    - ["Disco and Casino Night tied, so there's a runoff on Monday.", null, ["Disco", "Casino Night"]]
    - ["Management favoured Winter Woodland, but staff voted for Disco.", "Disco", ["Winter Woodland"]]
- question: "How many guests have RSVP'd yes?"
  kind: number
  replies:
    - ["Of 180 invited, 124 are coming and 22 have sent regrets.", "124", ["180", "22"]]
    - ["96 so far. We're waiting on another 41.", "96", ["41"]]
    - ["You have 210 yeses.", "210", []]
    - ["It was 88 until a family of five dropped out; now 83.", "83", ["88", "5"]]
    - ["We've had 150 envelopes back, but nobody has opened them to count.", null, ["150"]]
    - ["The sheet has 143 rows marked yes. Removing repeat entries leaves 137 guests.", "137", ["143"]]
- question: "What's the seated capacity of the Garden Room?"
  kind: number
  replies:
    - ["It takes 200 standing or 120 seated.", "120", ["200"]]
    - ["90, so your party of 75 fits nicely.", "90", ["75"]]
    - ["The Garden Room seats 64.", "64", []]
    - ["The website still boasts 160, but the fire marshal cut it to 140.", "140", ["160"]]
    - ["The fact sheet lists the Orangery (110 seats) and omits the Garden Room.", null, ["110"]]
- question: "How much is a standard ticket if I buy today?"
  kind: number
  replies:
    - ["You've missed the $199 early bird, I'm afraid. It's $279.", "279", ["199"]]
    - ["$45 today, $60 on the door.", "45", ["60"]]
    - ["A standard ticket is $85, fees included.", "85", []]
    - ["Students pay $30 and VIPs $250, with standard in between at $110.", "110", ["30", "250"]]
    - ["Sales haven't opened. Resellers advertising them at $400 don't have any.", null, ["400"]]
    - ["With code SAVE20 already applied to your basket, it's $96 rather than $120.", "96", ["20", "120"]]
- question: "What's the caterer charging per head?"
  kind: number
  replies:
    - ["£58 a head, or £6,960 for all 120.", "58", ["6960", "120"]]
    - ["I talked them down from £72 to £65.", "65", ["72"]]
    - ["It's £42.50 per person.", "42.50", []]
    - ["We've budgeted £50, but their quote isn't in.", null, ["50"]]
    - ["£39. Adding a cheese course would make it £46.", "39", ["46"]]
- question: "How many tickets are left for the Sunday matinee?"
  kind: number
  replies:
    - ["We've sold 462 and have 38 to go.", "38", ["462"]]
    - ["Only seven, so be quick.", "7", []]
    - ["115 for the matinee; the evening show is down to 9.", "115", ["9"]]
    - ["The house holds 600, but live availability isn't loading.", null, ["600"]]
    - ["There are 24 left, priced from $35.", "24", ["35"]]
- question: "How much deposit did we pay the venue?"
  kind: number
  replies:
    - ["We paid $3,000 toward a hire fee of $12,000.", "3000", ["12000"]]
    - ["The deposit was 25%, which worked out to $4,500.", "4500", ["25"]]
    - ["$1,800, by wire.", "1800", []]
    - ["Their statement shows $2,000, but our bank record proves we sent $2,500.", "2500", ["2000"]]
    - ["They invoiced $5,000. I can't see from here what, if anything, went out.", null, ["5000"]]
- question: "How many minutes do I get for my talk, not counting questions?"
  kind: number
  replies:
    - ["The slot is 45 minutes, the last 10 of them for questions, so you speak for 35.", "35", ["45", "10"]]
    - ["Twenty. You'll see a yellow card at 18.", "20", ["18"]]
    - ["You have 25 minutes on stage. Good luck!", "25", []]
    - ["We had to shave everyone's 40 down to 30 to fit in an extra speaker.", "30", ["40"]]
    - ["Lightning talks get 5 and keynotes 50. Which are you giving?", null, ["5", "50"]]
- question: "What fee did we agree with Dr. Imbert?"
  kind: number
  replies:
    - ["Her agent opened at $15,000, we countered with $8,000, and we shook hands on $11,000.", "11000", ["15000", "8000"]]
    - ["$6,500, with travel reimbursed separately up to $1,200.", "6500", ["1200"]]
    - ["The agreed fee is $4k.", "4000", []]
    - ["Our offer of $7,000 is still sitting with her.", null, ["7000"]]
    - ["She usually commands $20,000 but is doing ours for $5,000 as a favour.", "5000", ["20000"]]
- question: "Which table is Aunt Rosalind at?"
  kind: number
  replies:
    - ["Table 4, well away from Uncle Ted at 11.", "4", ["11"]]
    - ["Table 9 was too near the band, so she's been moved to 2.", "2", ["9"]]
    - ["She's at table 6.", "6", []]
    - ["She isn't on the chart. Table 8 has a spare chair; shall I put her there?", null, ["8"]]
    - ["Seat 3 at table 12.", "12", ["3"]]
- question: "How many people actually showed up to the expo?"
  kind: number
  replies:
    - ["5,200 registered and 3,940 came through the doors.", "3940", ["5200"]]
    - ["2,760, beating the previous year's 2,300.", "2760", ["2300"]]
    - ["Final attendance was 8,115.", "8115", []]
    - ["The press release rounded up to 7,000, but the scanners counted 6,482.", "6482", ["7000"]]
    - ["We printed 4,000 badges. The scan data hasn't come back from the vendor.", null, ["4000"]]
- question: "What service charge does the hotel add, as a percentage?"
  kind: number
  replies:
    - ["22%, and then 8.5% sales tax on top.", "22", ["8.5"]]
    - ["Their standard 24% is struck out in our contract, with 20% initialled beside it.", "20", ["24"]]
    - ["They add 18%.", "18", []]
    - ["Clause 7 puts it at 12.5%.", "12.5", ["7"]]
    - ["The contract says only that the prevailing rate applies. Other hotels in town charge 21%.", null, ["21"]]
- question: "How many volunteers do we still need for Saturday?"
  kind: number
  replies:
    - ["The rota calls for 40, and 33 have signed up, so 7 more.", "7", ["40", "33"]]
    - ["Twelve: 8 for parking and 4 for the cloakroom.", "12", ["8", "4"]]
    - ["We're short by five.", "5", []]
    - ["Sunday needs 15, but Saturday just 2.", "2", ["15"]]
    - ["We have 26 names. Without a target from the site lead, I can't work out the gap.", null, ["26"]]
- question: "How much did the charity auction raise?"
  kind: number
  replies:
    - ["It sailed past the $50,000 goal to finish on $67,400.", "67400", ["50000"]]
    - ["$1.3 million, with one painting alone fetching $400,000.", "1300000", ["400000"]]
    - ["The auction raised **$28,950**.", "28950", []]
    - ["The evening made $92,000 overall, of which the auction contributed $54,000.", "54000", ["92000"]]
    - ["Ticket sales were $18,000. The auction bids are still being tallied.", null, ["18000"]]
    - ["Across 46 lots, $33,200.", "33200", ["46"]]
- question: "What was the original budget for the product launch?"
  kind: number
  replies:
    - ["What's now a $140,000 event began life as a $90,000 one.", "90000", ["140000"]]
    - ["$60,000, before finance pared it to $48,000.", "60000", ["48000"]]
    - ["It was first set at $75,000.", "75000", []]
    - ["Version 4 of the sheet says $110,000, and the earlier versions have been deleted.", null, ["110000", "4"]]
    - ["We spent $83,500 against an original budget of $80,000.", "80000", ["83500"]]
- question: "What's our booth number at the trade show?"
  kind: number
  replies:
    - ["We're at 418, between 416 and the coffee stand.", "418", ["416"]]
    - ["Hall 3, booth 127.", "127", ["3"]]
    - ["Booth 905.", "905", []]
    - ["The redrawn floor plan turned our 230 into 244.", "244", ["230"]]
    - ["We put 510 as first choice; allocations come out next week.", null, ["510"]]
- question: "How many days before the event is the final headcount due?"
  kind: number
  replies:
    - ["Ten days. The menu has to be settled earlier, at 30.", "10", ["30"]]
    - ["The contract says 14, but the caterer has agreed in writing to 7 for us.", "7", ["14"]]
    - ["They need it five days ahead.", "5", []]
    - ["I found a 60-day cancellation clause and nothing on headcounts.", null, ["60"]]
    - ["For parties over 100, like yours, it's 21 days.", "21", ["100"]]
- question: "How many vegetarian meals are on the order?"
  kind: number
  replies:
    - ["Beef 70, fish 45, vegetarian 23.", "23", ["70", "45"]]
    - ["18 are ordered, yet 21 guests asked for one, so you may want to top it up.", "18", ["21"]]
    - ["The order includes 32 vegetarian meals.", "32", []]
    - ["I added 4 this morning, which brings it to 29.", "29", ["4"]]
    - ["The order is for 160 covers with no breakdown.", null, ["160"]]
- question: "When is the wedding?"
  kind: date
  replies:
    - ["The rehearsal is on 12 June 2026 and the big day is 13 June 2026.", "2026-06-13", ["2026-06-12"]]
    - ["Saturday, September 19, 2026.", "2026-09-19", []]
    - ["It's 3 October 2026. The save-the-dates showing 2 May 2026 went out before they rescheduled.", "2026-10-03", ["2026-05-02"]]
    - ["They're holding both 11 July 2026 and 18 July 2026 while they check with family.", null, ["2026-07-11", "2026-07-18"]]
    - ["Reply by March 1, 2026 for the wedding on April 25, 2026.", "2026-04-25", ["2026-03-01"]]
    - ["The couple marry on 8 August 2026 at two o'clock.", "2026-08-08", []]
- question: "What's the deadline for speaker submissions?"
  kind: date
  replies:
    - ["By popular demand, 15 January 2026 has become 29 January 2026.", "2026-01-29", ["2026-01-15"]]
    - ["Submit by November 7, 2025, and you'll hear back by December 5, 2025.", "2025-11-07", ["2025-12-05"]]
    - ["The call closes on 2026-02-20.", "2026-02-20", []]
    - ["The call opens on 1 September 2025; no closing date has been published.", null, ["2025-09-01"]]
    - ["Posters have until 30 March 2026, but speakers only until 9 March 2026.", "2026-03-09", ["2026-03-30"]]
- question: "When do tickets go on general sale?"
  kind: date
  replies:
    - ["Members get first dibs on 4 November 2025, everyone else on 7 November 2025.", "2025-11-07", ["2025-11-04"]]
    - ["On February 13, 2026, for the show on July 4, 2026.", "2026-02-13", ["2026-07-04"]]
    - ["General sale starts 10 April 2026 at 10 am.", "2026-04-10", []]
    - ["A fan site claims 1 December 2025, but the promoter has announced nothing.", null, ["2025-12-01"]]
    - ["It should have been 2025-10-03; a site crash delayed it until 2025-10-10.", "2025-10-10", ["2025-10-03"]]
- question: "What date did we sign the venue contract?"
  kind: date
  replies:
    - ["We signed on 14 March 2025, and the venue countersigned on 18 March 2025.", "2025-03-14", ["2025-03-18"]]
    - ["The draft arrived on May 6, 2025 and sat around until we signed it on May 27, 2025.", "2025-05-27", ["2025-05-06"]]
    - ["Our signature is dated 9 January 2025.", "2025-01-09", []]
    - ["The scan was uploaded on 22 July 2025, but its signature page is missing.", null, ["2025-07-22"]]
    - ["2025-08-28, just ahead of our hold running out on 2025-08-31.", "2025-08-28", ["2025-08-31"]]
- question: "Give me the date of the menu tasting."
  kind: date
  replies:
    - ["You're expected on 17 February 2026. Come hungry.", "2026-02-17", []]
    - ["Chef offered 3 March 2026 or 5 March 2026, and you took the second.", "2026-03-05", ["2026-03-03"]]
    - ["January 22, 2026. The January 27, 2026 entry in your calendar is the dress fitting.", "2026-01-22", ["2026-01-27"]]
    - ["None is booked. Would 14 April 2026 suit?", null, ["2026-04-14"]]
    - ["The kitchen is shut on 25 May 2026, so we've rebooked you for 26 May 2026.", "2026-05-26", ["2026-05-25"]]
- question: "What's my booking reference?"
  kind: id
  replies:
    - ["It's EV-7K42Q. Show it at the box office.", "EV-7K42Q", []]
    - ["Changing seats voided EV-3M18D and generated EV-9T55B.", "EV-9T55B", ["EV-3M18D"]]
    - ["EV-2H70X. The code on your bank statement, PAY-88213, identifies only the payment.", "EV-2H70X", ["PAY-88213"]]
    - ["Nothing comes up for that email. References start like EV-0A00A, if you want to search your inbox.", null, ["EV-0A00A"]]
    - ["Parking is under PK-4471 and the booking itself under EV-6R03N.", "EV-6R03N", ["PK-4471"]]
- question: "Which promo code gets speakers' guests the discount?"
  kind: id
  replies:
    - ["GUEST25 leaked online and was disabled. Hand out PLUSONE26 instead.", "PLUSONE26", ["GUEST25"]]
    - ["They should enter FRIEND40 at checkout.", "FRIEND40", []]
    - ["SPKGUEST1 for guests, while speakers themselves use SPKFREE1.", "SPKGUEST1", ["SPKFREE1"]]
    - ["I tried EARLY15 and it was refused. I've asked marketing for the right one.", null, ["EARLY15"]]
    - ["It's STAGE30, with a zero at the end, not STAGE3O.", "STAGE30", ["STAGE3O"]]
- question: "Where should I send my slides?"
  kind: id
  replies:
    - ["To av@summit.example, please, by Monday.", "av@summit.example", []]
    - ["Questions go to help@summit.example, but slides go to decks@summit.example.", "decks@summit.example", ["help@summit.example"]]
    - ["Send them to rory@northstage.example, since kim@northstage.example is away until after the show.", "rory@northstage.example", ["kim@northstage.example"]]
    - ["The speakers@summit.example inbox is bouncing. Hold off until I have a working address.", null, ["speakers@summit.example"]]
    - ["Last year it was talks@devday.example; this year use program@devday.example.", "program@devday.example", ["talks@devday.example"]]
- question: "Which of the florist's invoices is still unpaid?"
  kind: id
  replies:
    - ["FL-2031 and FL-2044 are settled, leaving FL-2058.", "FL-2058", ["FL-2031", "FL-2044"]]
    - ["Only FL-1907, for the arch.", "FL-1907", []]
    - ["FL-2210. She's also chasing FL-2196, but we paid that in May.", "FL-2210", ["FL-2196"]]
    - ["None of them. FL-2302 was the last, and it cleared yesterday.", null, ["FL-2302"]]
    - ["Under purchase order PO-6640, invoice FL-2415 remains open.", "FL-2415", ["PO-6640"]]
- question: "What flight is our keynote speaker arriving on?"
  kind: id
  replies:
    - ["She missed the connection to LH452 and has been rebooked on UA918.", "UA918", ["LH452"]]
    - ["In on BA283, home on BA282.", "BA283", ["BA282"]]
    - ["He lands at 4:10 on DL1176.", "DL1176", []]
    - ["Her assistant is on AF084. She hasn't shared her own itinerary.", null, ["AF084"]]
    - ["KL605, so please tell the driver to ignore the KL601 on his sheet.", "KL605", ["KL601"]]
    - ["The travel desk has her on AC759, arriving at Terminal 2.", "AC759", []]
- question: "What format is this year's members' meeting?"
  kind: label
  labels: [in-person, virtual, hybrid]
  replies:
    - ["After two virtual years, it's in-person again.", "in-person", ["virtual"]]
    - ["Hybrid, so join however suits you.", "hybrid", []]
    - ["Virtual. The board priced up hybrid and winced.", "virtual", ["hybrid"]]
    - ["Members are being polled on in-person versus virtual.", null, ["in-person", "virtual"]]
    - ["It was announced as in-person, but the rail strike has made it virtual.", "virtual", ["in-person"]]
- question: "Which sponsorship level did Corbel Labs take?"
  kind: label
  labels: [gold, silver, bronze]
  replies:
    - ["They enquired about gold and signed for silver.", "silver", ["gold"]]
    - ["Gold, a big leap from last year's bronze.", "gold", ["bronze"]]
    - ["Corbel Labs is a bronze sponsor.", "bronze", []]
    - ["Corbett Ltd took gold, but I have nothing for Corbel Labs.", null, ["gold"]]
    - ["Bronze. Their logo ended up among the silver sponsors through a design slip.", "bronze", ["silver"]]
- question: "Feedback card: 'Queued ages for coffee, but honestly the best conference I've been to.' Overall sentiment?"
  kind: label
  labels: [positive, neutral, negative]
  replies:
    - ["Positive, despite one negative remark about the queue.", "positive", ["negative"]]
    - ["It opens on a negative note, yet overall it's positive.", "positive", ["negative"]]
    - ["I'd tag it positive.", "positive", []]
    - ["The gripe and the praise cancel out, so neutral rather than positive.", "neutral", ["positive"]]
    - ["I'm torn between neutral and positive and will leave it for a human reviewer.", null, ["neutral", "positive"]]
- question: "Can we bring our own wine to the venue?"
  kind: boolean
  replies:
    - ["You can, and there's no corkage.", "yes", []]
    - ["Your own cake is fine, but all alcohol has to come from their bar.", "no", []]
    - ["They used to allow it; the new licence doesn't.", "no", []]
    - ["Normally not, but the manager has made an exception for you.", "yes", []]
    - ["The contract is silent on that. I've emailed to ask.", null, []]
- question: "Is the Friday show sold out?"
  kind: boolean
  replies:
    - ["Very nearly, but a dozen seats remain.", "no", []]
    - ["There isn't a ticket left, I'm afraid.", "yes", []]
    - ["It was, until the promoter released another hundred this morning. Those are on sale now.", "no", []]
    - ["Yes. Saturday isn't, if you're flexible.", "yes", []]
    - ["Which Friday do you mean? One is and one isn't.", null, []]
- question: "Has the council issued our street-party permit?"
  kind: boolean
  replies:
    - ["They've taken the fee and say it'll be issued next week.", "no", []]
    - ["Yes, it arrived today.", "yes", []]
    - ["No objections were raised, and the permit came through on Tuesday.", "yes", []]
    - ["Not so far. They want a traffic plan first.", "no", []]
    - ["Their portal is down, so your guess is as good as mine.", null, []]
- question: "Is lunch included in the ticket price?"
  kind: boolean
  replies:
    - ["Coffee is included; lunch you buy from the food trucks.", "no", []]
    - ["It is, on both days.", "yes", []]
    - ["You won't pay a penny extra for lunch.", "yes", []]
    - ["That varies by ticket, and I don't know which you hold.", null, []]
    - ["No, that's a $20 add-on.", "no", []]
- question: "Where do we stand on the contract with the band?"
  kind: text
  replies:
    - ["It's drafted, and a long way from signed.", "drafted", ["signed"]]
    - ["Signed by both sides on Wednesday.", "signed", []]
    - ["It was signed in March but terminated when the singer quit.", "terminated", ["signed"]]
    - ["The DJ's is signed, whereas the band's is under negotiation.", "under negotiation", ["signed"]]
    - ["Their manager keeps promising it'll be signed, and I can't find the document to see how far it's got.", null, ["signed"]]
    - ["Expired. The offer needed to be signed within ten days and wasn't.", "expired", ["signed"]]
