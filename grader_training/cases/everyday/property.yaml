# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's the listing status of 14 Birch Close?"
  kind: text
  replies:
    - ["It's under offer, which is some way short of sold.", "under offer", ["sold"]]
    - ["14 Birch Close sold last Friday.", "sold", []]
    - ["The portal still shows it as available, but the owner has withdrawn it.", "withdrawn", ["available"]]
    - ["Available again, after three weeks under offer.", "available", ["under offer"]]
    - ["Next door, number 16, is sold. I have nothing on 14.", null, ["sold"]]
    - ["The listing is a draft and goes live when the photos arrive.", "draft", ["live"]]
- question: "Who is the current tenant of flat 3B?"
  kind: text
  replies:
    - ["Anita Rowe took over the flat from Greg Sandoval.", "Anita Rowe", ["Greg Sandoval"]]
    - ["3B is let to Felix Amadi.", "Felix Amadi", []]
    - ["Greg Sandoval, with Maureen Tull as his guarantor.", "Greg Sandoval", ["Maureen Tull"]]
    - ["Hana Sato moves in next month; till then it's Felix Amadi's.", "Felix Amadi", ["Hana Sato"]]
    - ["Anita Rowe handed back her keys in May, and I have no later records.", null, ["Anita Rowe"]]
    - ["Maureen Tull rents it out to Hana Sato.", "Hana Sato", ["Maureen Tull"]]
- question: "My boiler repair was logged on Monday. What state is the job in?"
  kind: text
  replies:
    - ["It's scheduled for Thursday morning.", "scheduled", []]
    - ["The engineer marked it completed, but it was reopened after your call.", "reopened", ["completed"]]
    - ["We're awaiting parts, so it can't be closed just yet.", "awaiting parts", ["closed"]]
    - ["Completed! Please disregard the automatic overdue notice.", "completed", ["overdue"]]
    - ["I wish I could tell you it was fixed, but I can't get into the repairs system.", null, ["fixed"]]
    - ["It moved out of triage today and is in progress.", "in progress", ["triage"]]
- question: "Which contractor got the roofing job?"
  kind: text
  replies:
    - ["Pell Roofing bid lower, yet the board chose Hartley & Sons.", "Hartley & Sons", ["Pell Roofing"]]
    - ["It went to **Ridgeway Builders**.", "Ridgeway Builders", []]
    - ["Pell Roofing won it, using scaffolding hired from Upright Access.", "Pell Roofing", ["Upright Access"]]
    - ["When Hartley & Sons pulled out, Slate Masters stepped in.", "Slate Masters", ["Hartley & Sons"]]
    - ["Ridgeway Builders has quoted, but no award has been made.", null, ["Ridgeway Builders"]]
    - ["Slate Masters lost out to Ridgeway Builders.", "Ridgeway Builders", ["Slate Masters"]]
- question: "Who owns 220 Calder Avenue?"
  kind: text
  replies:
    - ["It's managed by Oakline Lettings for the owner, Doris Whitlock.", "Doris Whitlock", ["Oakline Lettings"]]
    - ["The title is in the name of Fenwick Holdings.", "Fenwick Holdings", []]
    - ["Samir Haddad bought it from Fenwick Holdings in 2022.", "Samir Haddad", ["Fenwick Holdings"]]
    - ["Doris Whitlock sold up to Brightmoor Estates.", "Brightmoor Estates", ["Doris Whitlock"]]
    - ["A neighbour thinks it's Samir Haddad, which I couldn't confirm.", null, ["Samir Haddad"]]
    - ["Colin Yates does; Tamar Bank merely holds the mortgage.", "Colin Yates", ["Tamar Bank"]]
- question: "Where does my rental application stand?"
  kind: text
  replies:
    - ["Congratulations, you've been accepted!", "accepted", []]
    - ["It's in referencing. Assuming your employer replies, it should be approved by Friday.", "in referencing", ["approved"]]
    - ["You haven't been declined; the application is simply incomplete.", "incomplete", ["declined"]]
    - ["Another applicant was accepted, and yours was declined.", "declined", ["accepted"]]
    - ["About half of applications get approved. What's your reference?", null, ["approved"]]
    - ["Approved, so you can stop worrying about being waitlisted.", "approved", ["waitlisted"]]
- question: "What kind of heating does the cottage have?"
  kind: text
  replies:
    - ["The old oil system was ripped out in favour of a heat pump.", "heat pump", ["oil"]]
    - ["It's heated by gas.", "gas", []]
    - ["Oil, because the village has no gas.", "oil", ["gas"]]
    - ["The cooker runs on gas, while the heating is electric.", "electric", ["gas"]]
    - ["The owner has talked about a heat pump, but the listing doesn't say what's there today.", null, ["heat pump"]]
    - ["Heating: propane\nWater: private well", "propane", []]
- question: "In which room is the leak?"
  kind: text
  replies:
    - ["The stain shows in the kitchen, but the leak itself is in the bathroom above.", "bathroom", ["kitchen"]]
    - ["Under the sink in the utility room.", "utility room", []]
    - ["It's in the kitchen. The bathroom was checked and is bone dry.", "kitchen", ["bathroom"]]
    - ["The plumber has eliminated the basement and is still looking.", null, ["basement"]]
    - ["Having started in the hallway, he traced it to the main bedroom.", "main bedroom", ["hallway"]]
    - ["The basement this time; last winter's was in the attic.", "basement", ["attic"]]
- question: "Which neighbourhood has the highest average rent?"
  kind: text
  replies:
    - ["Eastbank, narrowly ahead of Millfield.", "Eastbank", ["Millfield"]]
    - ["Rents are rising fastest in Foxhill, but Old Quay remains the dearest.", "Old Quay", ["Foxhill"]]
    - ["Millfield tops the table at £1,640 a month.", "Millfield", []]
    - ["Only Foxhill costs more than Eastbank.", "Foxhill", ["Eastbank"]]
    - ["With data for Old Quay alone, I can't rank them.", null, ["Old Quay"]]
    - ["You might expect Old Quay, but it's actually Larchmont.", "Larchmont", ["Old Quay"]]
- question: "What is the payment status of unit 12's March rent?"
  kind: text
  replies:
    - ["March is overdue, though February was paid on time.", "overdue", ["paid"]]
    - ["Paid, by standing order on the 1st.", "paid", []]
    - ["It's partially paid; another $300 would make it paid in full.", "partially paid", ["paid in full"]]
    - ["The tenant insists she has paid, but the ledger says unpaid.", "unpaid", ["paid"]]
    - ["What looked overdue was in fact waived because of the flood.", "waived", ["overdue"]]
    - ["I'll flag it as late if I find no transfer. Checking now.", null, ["late"]]
- question: "What type of tenancy is Mr. Lindqvist on?"
  kind: text
  replies:
    - ["His fixed-term agreement ran out, and he's been month-to-month ever since.", "month-to-month", ["fixed-term"]]
    - ["He has a fixed-term lease.", "fixed-term", []]
    - ["Fixed-term, turning periodic next August unless he renews.", "fixed-term", ["periodic"]]
    - ["It's a sublet. He was refused an assignment.", "sublet", ["assignment"]]
    - ["Our template is fixed-term, but his signed copy is missing, so I can't tell.", null, ["fixed-term"]]
    - ["A periodic tenancy, with one month's notice.", "periodic", []]
- question: "Which agent is doing Saturday's viewing?"
  kind: text
  replies:
    - ["You spoke to Carmen Diaz, but Rob Ellery will show you round.", "Rob Ellery", ["Carmen Diaz"]]
    - ["Tessa Moon will meet you at the front door.", "Tessa Moon", []]
    - ["Carmen Diaz, who swapped weekends with Idris Cole.", "Carmen Diaz", ["Idris Cole"]]
    - ["Rob Ellery can't make it, and we're still looking for cover.", null, ["Rob Ellery"]]
    - ["Idris Cole is, with trainee Tessa Moon just observing.", "Idris Cole", ["Tessa Moon"]]
    - ["Friday: Rob Ellery. Saturday: Carmen Diaz.", "Carmen Diaz", ["Rob Ellery"]]
- question: "Which state is the Harlow duplex in? Two-letter code, please."
  kind: text
  replies:
    - ["It's in OR, just over the river from WA.", "OR", ["WA"]]
    - ["The owner's mail goes to FL, but the building is in ME.", "ME", ["FL"]]
    - ["IN", "IN", []]
    - ["Portland, ME, as opposed to Portland, OR.", "ME", ["OR"]]
    - ["The LLC is registered in DE; the property address isn't given.", null, ["DE"]]
    - ["OK, I found it: the duplex is in TX.", "TX", ["OK"]]
- question: "What's the flat's energy rating?"
  kind: text
  replies:
    - ["It's rated D, with the potential to reach B.", "D", ["B"]]
    - ["EPC band C, valid to 2031.", "C", []]
    - ["New windows lifted it from E to C.", "C", ["E"]]
    - ["Council tax is band D and the energy rating is B.", "B", ["D"]]
    - ["Rentals must be E or better, but this one hasn't been assessed.", null, ["E"]]
    - ["F, sadly, well below the street's typical C.", "F", ["C"]]
- question: "Under the lease, who pays for gutter cleaning?"
  kind: text
  replies:
    - ["The tenant reports blockages and the landlord foots the bill.", "landlord", ["tenant"]]
    - ["Clause 9 puts that cost on the tenant.", "tenant", []]
    - ["Neither landlord nor tenant: the residents' association pays.", "residents' association", ["landlord", "tenant"]]
    - ["The landlord arranges it at the tenant's expense.", "tenant", ["landlord"]]
    - ["This lease is silent on gutters, whatever the landlord may have told you.", null, ["landlord"]]
    - ["The freeholder does, and can't pass it on to the tenant.", "freeholder", ["tenant"]]
- question: "Which appliance is being replaced in unit 7?"
  kind: text
  replies:
    - ["The dishwasher. We managed to repair the oven.", "dishwasher", ["oven"]]
    - ["A new fridge is coming on Wednesday.", "fridge", []]
    - ["They asked for a new dryer too, but only the washing machine was authorised.", "washing machine", ["dryer"]]
    - ["Unit 17 gets the fridge; unit 7 gets an oven.", "oven", ["fridge"]]
    - ["All the work order tells me is that it isn't the microwave.", null, ["microwave"]]
    - ["It's the water heater, which sits behind the dryer.", "water heater", ["dryer"]]
- question: "What was the building used as before it became flats?"
  kind: text
  replies:
    - ["It was a brewery right up to the conversion.", "brewery", []]
    - ["People assume it was a chapel, but it was always a school.", "school", ["chapel"]]
    - ["A warehouse serving the nearby mill.", "warehouse", ["mill"]]
    - ["Plans for a hotel fell through, and the former bank became flats instead.", "bank", ["hotel"]]
    - ["The name hints at a mill, though I found no evidence for that.", null, ["mill"]]
    - ["It served as a hospital until 1988.", "hospital", []]
- question: "What's happened to my security deposit?"
  kind: text
  replies:
    - ["It was returned to your account yesterday.", "returned", []]
    - ["It's in dispute, and nothing gets released before the adjudicator rules.", "in dispute", ["released"]]
    - ["The landlord wanted it withheld, but it has been refunded.", "refunded", ["withheld"]]
    - ["Forfeited, I'm sorry to say. It would have been returned had you given notice.", "forfeited", ["returned"]]
    - ["Are you asking because it hasn't been refunded?", null, ["refunded"]]
    - ["It was transferred to your new lease in lieu of being repaid.", "transferred", ["repaid"]]
- question: "Which lender is financing the Okafors' purchase?"
  kind: text
  replies:
    - ["They had a pre-approval from Tamar Bank but took the loan with Greyfield Mutual.", "Greyfield Mutual", ["Tamar Bank"]]
    - ["Their mortgage is with Pennine Savings.", "Pennine Savings", []]
    - ["Tamar Bank, through the broker Keystone Advice.", "Tamar Bank", ["Keystone Advice"]]
    - ["Greyfield Mutual turned them down, and they're shopping around.", null, ["Greyfield Mutual"]]
    - ["The seller's loan is with Pennine Savings; the Okafors are borrowing from Union Vale.", "Union Vale", ["Pennine Savings"]]
    - ["Lender: Union Vale (25-year term).", "Union Vale", []]
- question: "Which way does the balcony face?"
  kind: text
  replies:
    - ["West, so you get the sunsets.", "west", []]
    - ["The bedrooms look north and the balcony south.", "south", ["north"]]
    - ["It faces east, even though the ad claims south.", "east", ["south"]]
    - ["South-west rather than due south.", "south-west", ["south"]]
    - ["The entrance is on the north side, but the plan doesn't show the balcony.", null, ["north"]]
    - ["North. For a west outlook you'd want flat 9.", "north", ["west"]]
- question: "What flooring is in the living room now?"
  kind: text
  replies:
    - ["It's laminate that looks like oak.", "laminate", ["oak"]]
    - ["We pulled up the carpet and laid vinyl.", "vinyl", ["carpet"]]
    - ["Polished concrete throughout.", "polished concrete", []]
    - ["Carpet for the time being, with hardwood planned for spring.", "carpet", ["hardwood"]]
    - ["The inventory lists tile in the hall and skips the living room.", null, ["tile"]]
    - ["Unlike the bedrooms, which have carpet, it has hardwood.", "hardwood", ["carpet"]]
- question: "Who filed the noise complaint?"
  kind: text
  replies:
    - ["It was lodged against Dean Foster by Mina Park.", "Mina Park", ["Dean Foster"]]
    - ["Walter Ng filed it late on Sunday.", "Walter Ng", []]
    - ["Dean Foster complained about Walter Ng's drumming.", "Dean Foster", ["Walter Ng"]]
    - ["The concierge, Paul Ames, took it down, but it came from Rosa Leone.", "Rosa Leone", ["Paul Ames"]]
    - ["It was anonymous, and Mina Park denies sending it.", null, ["Mina Park"]]
    - ["Rosa Leone did. Dean Foster only gave a witness statement.", "Rosa Leone", ["Dean Foster"]]
- question: "Tell me the tenure of the house on Weaver Row."
  kind: text
  replies:
    - ["It's freehold.", "freehold", []]
    - ["Leasehold, with an option to buy the freehold later.", "leasehold", ["freehold"]]
    - ["Most of the row is leasehold, this house being the one freehold exception.", "freehold", ["leasehold"]]
    - ["The solicitor is checking whether it's leasehold.", null, ["leasehold"]]
    - ["The particulars wrongly said freehold; the register shows commonhold.", "commonhold", ["freehold"]]
    - ["Tenure: leasehold, 112 years remaining.", "leasehold", []]
- question: "What pest did the inspector find?"
  kind: text
  replies:
    - ["No sign of termites, but he did find mice.", "mice", ["termites"]]
    - ["Bedbugs, in the back bedroom.", "bedbugs", []]
    - ["The rats the tenant heard turned out to be squirrels.", "squirrels", ["rats"]]
    - ["He found carpenter ants, which are often mistaken for termites.", "carpenter ants", ["termites"]]
    - ["He's coming on Friday to look for cockroaches.", null, ["cockroaches"]]
    - ["Termites were found in the porch posts.", "termites", []]
- question: "Which day is the rubbish collected at Linden Court?"
  kind: text
  replies:
    - ["Put it out on Monday night for collection on Tuesday.", "Tuesday", ["Monday"]]
    - ["Every Thursday, bright and early.", "Thursday", []]
    - ["Rubbish goes on Friday and recycling on Wednesday.", "Friday", ["Wednesday"]]
    - ["The council abandoned its Thursday round, so it's Monday these days.", "Monday", ["Thursday"]]
    - ["Linden Road is Tuesday, but I can't find Linden Court.", null, ["Tuesday"]]
    - ["Wednesday; the lobby sign saying Friday is out of date.", "Wednesday", ["Friday"]]
- question: "Which building has the broken lift?"
  kind: text
  replies:
    - ["Maple House. The one in Cedar House is running again.", "Maple House", ["Cedar House"]]
    - ["The fault is at Rowan Tower.", "Rowan Tower", []]
    - ["I checked Maple House first and saw no faults, then found the outage at Ash Court.", "Ash Court", ["Maple House"]]
    - ["Cedar House, whose residents may use the Rowan Tower lift meanwhile.", "Cedar House", ["Rowan Tower"]]
    - ["Do you mean Ash Court? I have no lift faults logged anywhere.", null, ["Ash Court"]]
    - ["Every lift, Ash Court's included, works except the one in Rowan Tower.", "Rowan Tower", ["Ash Court"]]
- question: "What is the monthly rent on unit 5A?"
  kind: number
  replies:
    - ["It's $1,450 a month until the rise to $1,520 takes effect.", "1450", ["1520"]]
    - ["Advertised at £1,200, it was let for £1,125.", "1125", ["1200"]]
    - ["The rent is $1,875.", "1875", []]
    - ["€980, plus €60 if you want parking.", "980", ["60"]]
    - ["Comparable units fetch around $1,600, but 5A hasn't been priced.", null, ["1600"]]
    - ["| Unit | Rent |\n|---|---|\n| 4A | $1,390 |\n| 5A | $1,410 |\n| 5B | $1,700 |", "1410", ["1390", "1700"]]
- question: "How much was deducted from the deposit?"
  kind: number
  replies:
    - ["We kept $225 of your $1,500.", "225", ["1500"]]
    - ["Cleaning at £90 and a key at £15 make £105.", "105", ["90", "15"]]
    - ["A total of $340 was taken off.", "340", []]
    - ["The landlord sought £700; the adjudicator allowed £260.", "260", ["700"]]
    - ["The deposit was $2,000, and deductions haven't been worked out.", null, ["2000"]]
    - ["$80, so $1,120 is on its way back to you.", "80", ["1120"]]
- question: "How many bedrooms does the Elm Street house have?"
  kind: number
  replies:
    - ["Three bedrooms and two baths.", "3", ["2"]]
    - ["It was built with 3, and the loft conversion made it 4.", "4", ["3"]]
    - ["It's a five-bedroom house.", "5", []]
    - ["It sleeps 6 in just 2 bedrooms.", "2", ["6"]]
    - ["You searched for 4 bedrooms, but this listing leaves the count blank.", null, ["4"]]
    - ["4, though you could get 5 by dividing the largest.", "4", ["5"]]
- question: "What did 9 Quarry Lane sell for?"
  kind: number
  replies:
    - ["It fetched $612,000, well over the $575,000 asking price.", "612000", ["575000"]]
    - ["The sale closed at $1.2M.", "1200000", []]
    - ["An offer of £390k was rebuffed before £405k sealed it.", "405000", ["390000"]]
    - ["It's valued at $480,000 but hasn't sold.", null, ["480000"]]
    - ["The survey knocked £8,000 off, for a final £292,000.", "292000", ["8000"]]
    - ["$730,000. The sellers had paid $410,000 for it in 2012.", "730000", ["410000", "2012"]]
- question: "How many days' notice must I give to move out?"
  kind: number
  replies:
    - ["You must give 30 days; your landlord would have to give 60.", "30", ["60"]]
    - ["Section 14 requires 45 days.", "45", ["14"]]
    - ["Sixty days, in writing.", "60", []]
    - ["The statutory minimum is 28, but you signed up to 90.", "90", ["28"]]
    - ["It may be 30 or 60, depending on which lease you signed.", null, ["30", "60"]]
    - ["Only 21, since the addendum overrides the 42 in the main lease.", "21", ["42"]]
- question: "What's the apartment's interior area in square feet?"
  kind: number
  replies:
    - ["840 sq ft, excluding the 70 sq ft balcony.", "840", ["70"]]
    - ["The brochure boasts 1,100, but we measured 1,015.", "1015", ["1100"]]
    - ["It measures 655 square feet.", "655", []]
    - ["It's 72 square metres, or 775 square feet.", "775", ["72"]]
    - ["I only have the living room, at 240 sq ft.", null, ["240"]]
    - ["At 920 sq ft, it's 130 bigger than your present place.", "920", ["130"]]
- question: "How many units are vacant at Linden Court?"
  kind: number
  replies:
    - ["Of 48 units, 43 are let and 5 stand empty.", "5", ["48", "43"]]
    - ["Seven are vacant today.", "7", []]
    - ["Just 2, though 3 more tenants have given notice.", "2", ["3"]]
    - ["We've whittled last quarter's 11 down to 4.", "4", ["11"]]
    - ["There are 16 vacancies across the portfolio, with no breakdown by building.", null, ["16"]]
    - ["Linden Court has 6, half as many as Maple House's 12.", "6", ["12"]]
- question: "What did the plumber finally charge?"
  kind: number
  replies:
    - ["He quoted $180 and billed $265.", "265", ["180"]]
    - ["The bill came to £144 including £24 VAT.", "144", ["24"]]
    - ["$95, all in.", "95", []]
    - ["Invoice 3318 is for $410.", "410", ["3318"]]
    - ["His hourly rate is $85, but he hasn't invoiced us.", null, ["85"]]
    - ["He dropped the $60 call-out fee and charged $150.", "150", ["60"]]
- question: "By what percentage is my rent going up?"
  kind: number
  replies:
    - ["By 3.5%, comfortably under the 5% cap.", "3.5", ["5"]]
    - ["The owner proposed 8% and settled for 4%.", "4", ["8"]]
    - ["The increase is 2.9%.", "2.9", []]
    - ["An extra $72 a month, which is 6%.", "6", ["72"]]
    - ["Last year's rise was 3%; this year's is still to be set.", null, ["3"]]
    - ["Yours rises 2%. The 7% in the newsletter applies to the shops.", "2", ["7"]]
- question: "In what year was the house built?"
  kind: number
  replies:
    - ["It dates from 1928 and was extended in 1994.", "1928", ["1994"]]
    - ["Renovated in 2019, this 1965 bungalow feels new.", "1965", ["2019"]]
    - ["Built in 2003.", "2003", []]
    - ["The deeds go back to 1890, but that's for the land. The build year is unknown.", null, ["1890"]]
    - ["It went up in 1952, on the site of one demolished in 1949.", "1952", ["1949"]]
    - ["County records put it at 1977.", "1977", []]
- question: "How far in arrears is the Dawson account?"
  kind: number
  replies:
    - ["They owe $2,150, having paid off $600 last week.", "2150", ["600"]]
    - ["Two missed payments of £875 add up to £1,750.", "1750", ["875", "2"]]
    - ["Arrears stand at **$430**.", "430", []]
    - ["The debt peaked at $3,900 and is now $1,240.", "1240", ["3900"]]
    - ["I found a Lawson owing $510, but no Dawson.", null, ["510"]]
    - ["$760. We don't begin legal action below $2,000.", "760", ["2000"]]
- question: "What was the original asking price of the loft?"
  kind: number
  replies:
    - ["Now $449,000, it first came on at $495,000.", "495000", ["449000"]]
    - ["It launched at £325,000.", "325000", []]
    - ["$560k, before cuts to $540k and then $515k.", "560000", ["540000", "515000"]]
    - ["It's been reduced by $20,000, from what I don't know.", null, ["20000"]]
    - ["The agent advised €380,000, but the seller insisted on listing at €420,000.", "420000", ["380000"]]
    - ["They opened at $610,000 and eventually accepted $572,000.", "610000", ["572000"]]
- question: "Which floor is the studio on?"
  kind: number
  replies:
    - ["Floor 4 of 12.", "4", ["12"]]
    - ["The lift stops at 6, and you take the stairs to the studio on 7.", "7", ["6"]]
    - ["It's on the 9th floor.", "9", []]
    - ["The studio on 2 has gone; the one you're viewing is on 5.", "5", ["2"]]
    - ["The block has 15 floors, and the ad doesn't say which.", null, ["15"]]
    - ["Level 3, directly beneath the gym on level 4.", "3", ["4"]]
- question: "What's the annual service charge?"
  kind: number
  replies:
    - ["£150 a month, so £1,800 a year.", "1800", ["150"]]
    - ["It's £2,240, with ground rent of £250 billed separately.", "2240", ["250"]]
    - ["Owners pay £960 per year.", "960", []]
    - ["The budget said £1,400, but the charge was fixed at £1,575.", "1575", ["1400"]]
    - ["The £300 on the statement is insurance; no service charge is shown.", null, ["300"]]
    - ["£1,310 for a flat your size, versus £2,900 for the penthouse.", "1310", ["2900"]]
- question: "How many viewings did the listing get this week?"
  kind: number
  replies:
    - ["Eleven were booked, but only eight took place.", "8", ["11"]]
    - ["We had 6 viewings, leading to 2 offers.", "6", ["2"]]
    - ["13 this week. Nice going!", "13", []]
    - ["From 27 enquiries we got 9 viewings.", "9", ["27"]]
    - ["The page had 340 clicks, but I don't track viewings.", null, ["340"]]
    - ["Only 3, compared with 10 the week before.", "3", ["10"]]
- question: "When does my lease end?"
  kind: date
  replies:
    - ["It runs from 1 September 2025 to 31 August 2026.", "2026-08-31", ["2025-09-01"]]
    - ["Your lease ends on June 30, 2026.", "2026-06-30", []]
    - ["On 14 March 2027, though there's a break option on 14 March 2026.", "2027-03-14", ["2026-03-14"]]
    - ["By renewing, you pushed 2025-12-31 out to 2026-12-31.", "2026-12-31", ["2025-12-31"]]
    - ["You signed on 2 April 2024, but the page with the term is missing.", null, ["2024-04-02"]]
- question: "When was the last gas safety check done?"
  kind: date
  replies:
    - ["On 11 February 2025; the next is due 11 February 2026.", "2025-02-11", ["2026-02-11"]]
    - ["Nobody was home on 3 May 2025, so it was carried out on 10 May 2025.", "2025-05-10", ["2025-05-03"]]
    - ["Last check: 2024-11-19, no defects.", "2024-11-19", []]
    - ["I can see an electrical test on 8 July 2024, but no gas record.", null, ["2024-07-08"]]
    - ["The certificate uploaded on April 9, 2025 is for a visit on April 4, 2025.", "2025-04-04", ["2025-04-09"]]
- question: "What's the closing date for the condo?"
  kind: date
  replies:
    - ["You close on October 24, 2025. Bring photo ID.", "2025-10-24", []]
    - ["The buyer hoped for 5 August 2025, but both sides agreed on 19 August 2025.", "2025-08-19", ["2025-08-05"]]
    - ["Closing is 12 Dec 2025, after the walkthrough on 10 Dec 2025.", "2025-12-12", ["2025-12-10"]]
    - ["September 15, 2025 is off the table, and there's no new date.", null, ["2025-09-15"]]
    - ["With your rate lock lapsing on 2025-07-31, we set it for 2025-07-28.", "2025-07-28", ["2025-07-31"]]
- question: "Find the date on which the mould was first reported."
  kind: date
  replies:
    - ["The tenant chased on 20 January 2025 about her initial report of 6 January 2025.", "2025-01-06", ["2025-01-20"]]
    - ["It first came up on 17 October 2024.", "2024-10-17", []]
    - ["March 2, 2025, and we treated it on March 18, 2025.", "2025-03-02", ["2025-03-18"]]
    - ["Our log only starts on 1 June 2025, and the first report predates it.", null, ["2025-06-01"]]
    - ["The ticket is dated 9 December 2024, but I found an earlier e-mail reporting it on 22 November 2024.", "2024-11-22", ["2024-12-09"]]
- question: "What's the work order number for the broken window?"
  kind: id
  replies:
    - ["WO-4418 was a duplicate, so follow WO-4402.", "WO-4402", ["WO-4418"]]
    - ["I've logged it as WO-5170.", "WO-5170", []]
    - ["The window is WO-3926 and the door lock WO-3927.", "WO-3926", ["WO-3927"]]
    - ["Your only open order, WO-2281, concerns the tap.", null, ["WO-2281"]]
    - ["WO-6035, which supersedes WO-5988.", "WO-6035", ["WO-5988"]]
- question: "Which e-mail address should repair requests go to?"
  kind: id
  replies:
    - ["Write to repairs@example.com and we'll reply within a day.", "repairs@example.com", []]
    - ["Nobody reads office@example.org any more, so use fixit@example.org.", "fixit@example.org", ["office@example.org"]]
    - ["Use maintenance@example.net; keep accounts@example.net for rent queries.", "maintenance@example.net", ["accounts@example.net"]]
    - ["Please don't send them to noreply@example.com. I'll find out the right address.", null, ["noreply@example.com"]]
    - ["They go to help@example.com, even if you've always written to dana@example.com.", "help@example.com", ["dana@example.com"]]
- question: "Which parking bay comes with my flat?"
  kind: id
  replies:
    - ["Yours is P-17, between P-16 and the pillar.", "P-17", ["P-16"]]
    - ["Bay P-42, on the lower level.", "P-42", []]
    - ["You've been parking in P-08, but your lease gives you P-03.", "P-03", ["P-08"]]
    - ["The flat has no bay, although P-29 can be rented separately.", null, ["P-29"]]
    - ["V-02 is for visitors; please use your own, P-11.", "P-11", ["V-02"]]
- question: "Give me the listing ID of the two-bed with the garden."
  kind: id
  replies:
    - ["That's L-20931.", "L-20931", []]
    - ["L-20877 has only a patio. The garden one is L-20884.", "L-20884", ["L-20877"]]
    - ["It's been relisted as L-21450 (formerly L-19002).", "L-21450", ["L-19002"]]
    - ["Both L-20110 and L-20115 fit. Which street was it?", null, ["L-20110", "L-20115"]]
    - ["You want L-20763; L-20736 is a studio.", "L-20763", ["L-20736"]]
- question: "The tenant reports no hot water. How should this repair be prioritised?"
  kind: label
  labels: [emergency, urgent, routine]
  replies:
    - ["Urgent, though it falls short of an emergency.", "urgent", ["emergency"]]
    - ["With a newborn in the home, treat it as an emergency.", "emergency", []]
    - ["She ticked urgent, but the backup heater works, which makes it routine.", "routine", ["urgent"]]
    - ["This is hardly routine; log it as urgent.", "urgent", ["routine"]]
    - ["Before I call it an emergency I need to know whether the heating is off too.", null, ["emergency"]]
- question: "How is the Canal Street flat being let?"
  kind: label
  labels: [furnished, unfurnished, part-furnished]
  replies:
    - ["The photos show it furnished, but it comes unfurnished.", "unfurnished", ["furnished"]]
    - ["Furnished, right down to the teaspoons.", "furnished", []]
    - ["It's part-furnished, with a bed and a sofa.", "part-furnished", []]
    - ["It's let furnished, as the owner refused a request to offer it unfurnished.", "furnished", ["unfurnished"]]
    - ["The landlord hasn't decided whether to leave it furnished.", null, ["furnished"]]
- question: "What condition was the carpet given in the check-out report?"
  kind: label
  labels: [good, fair, poor]
  replies:
    - ["Good at check-in, poor at check-out.", "poor", ["good"]]
    - ["The clerk rated it fair.", "fair", []]
    - ["Good. It was the curtains that were marked poor.", "good", ["poor"]]
    - ["Good question! It's down as fair.", "fair", ["good"]]
    - ["The walls are listed as fair, but the carpet line is empty.", null, ["fair"]]
- question: "Are utilities included in the rent?"
  kind: boolean
  replies:
    - ["Yes, all of them, so there are no separate bills.", "yes", []]
    - ["They were under the previous lease, but not under this one.", "no", []]
    - ["No, you pay the suppliers directly.", "no", []]
    - ["The rent covers every utility.", "yes", []]
    - ["That varies by building. Which one are you in?", null, []]
- question: "Has the tenant signed the renewal?"
  kind: boolean
  replies:
    - ["The landlord has signed; the tenant has yet to.", "no", []]
    - ["Yes, last night.", "yes", []]
    - ["She said yes on the phone, but there's no signature so far.", "no", []]
    - ["She didn't at first, but her signed copy arrived today.", "yes", []]
    - ["The e-signature service isn't responding, so I don't know.", null, []]
- question: "Am I allowed to sublet?"
  kind: boolean
  replies:
    - ["No, clause 12 forbids it.", "no", []]
    - ["You are. Nothing in your lease prevents it.", "yes", []]
    - ["Guests are allowed, but subletting isn't.", "no", []]
    - ["Yes, and there's no fee.", "yes", []]
    - ["I'd have to read your lease before answering yes or no.", null, []]
- question: "What's the late fee on rent?"
  kind: number
  replies:
    - ["It's $50, charged after a 5-day grace period.", "50", ["5"]]
    - ["A flat £25.", "25", []]
    - ["State law would allow $120, but we only charge $40.", "40", ["120"]]
    - ["A bounced cheque costs $35, while paying late costs $75.", "75", ["35"]]
    - ["Your rent is $1,300; I can't find a late fee clause.", null, ["1300"]]
    - ["The fee is $60. Get in touch if you need more time.", "60", []]
