# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Who is the adjuster on my burst-pipe claim?"
  kind: text
  replies:
    - ["Marta Quill handed your file over to Desmond Achebe when she went on leave, so he's your contact.", "Desmond Achebe", ["Marta Quill"]]
    - ["You're with **Marta Quill**. She usually returns calls the same afternoon.", "Marta Quill", []]
    - ["Owen Tarrant is adjusting it. The man who came round with the moisture meter, Luis Ferro, works for the drying company.", "Owen Tarrant", ["Luis Ferro"]]
    - ["Nobody has picked it up. Priya Lomax was suggested, but her caseload is full.", null, ["Priya Lomax"]]
    - ["Although the letter bears Gail Hutton's signature as branch head, the adjusting is being done by Priya Lomax.", "Priya Lomax", ["Gail Hutton"]]
    - ["Two files show under your name:\n- Windscreen chip: Owen Tarrant\n- Burst pipe: Gail Hutton", "Gail Hutton", ["Owen Tarrant"]]
- question: "Where does claim CL-70418 stand?"
  kind: text
  replies:
    - ["Under review. It can't be marked settled before the roofer's report comes in.", "under review", ["settled"]]
    - ["Good news, CL-70418 has been settled.", "settled", []]
    - ["We closed it in April, then your new receipts arrived and it was reopened, which is where it stands today.", "reopened", ["closed"]]
    - ["The text saying it was rejected went out by mistake, and I'm sorry for the scare. The claim is accepted.", "accepted", ["rejected"]]
    - ["I can see CL-70481 (withdrawn), but nothing under the number you typed. Could two digits be swapped?", null, ["withdrawn"]]
    - ["It's closed. Should further damage turn up within six months, you can ask to have it reopened.", "closed", ["reopened"]]
- question: "Which carrier writes the Dunmore Bakery liability policy?"
  kind: text
  replies:
    - ["Harrowgate Mutual writes it, and Pell & Finch placed it as broker.", "Harrowgate Mutual", ["Pell & Finch"]]
    - ["After nine years with Harrowgate Mutual, the bakery took its liability cover to Stonebridge Casualty.", "Stonebridge Casualty", ["Harrowgate Mutual"]]
    - ["Carrier: Alder Point Insurance\nTerm: 12 months\nLimit: $2M", "Alder Point Insurance", []]
    - ["Stonebridge Casualty came in cheaper, yet the owners stayed put with Kestrel Indemnity.", "Kestrel Indemnity", ["Stonebridge Casualty"]]
    - ["Their delivery vans are with Kestrel Indemnity. I have no liability policy on record for them.", null, ["Kestrel Indemnity"]]
- question: "Name the primary beneficiary on Mr. Voss's life policy."
  kind: text
  replies:
    - ["Helena Voss. Their son Karl Voss would collect only if she died first.", "Helena Voss", ["Karl Voss"]]
    - ["A change form signed last June removed Helena Voss and put Ingrid Sayer in her place.", "Ingrid Sayer", ["Helena Voss"]]
    - ["The primary beneficiary is Karl Voss, at 100%.", "Karl Voss", []]
    - ["He talked about naming Ingrid Sayer but never sent the form back, which leaves Tomas Voss as primary.", "Tomas Voss", ["Ingrid Sayer"]]
    - ["I can't confirm whether it's Helena Voss or anyone else without the policy owner's permission.", null, ["Helena Voss"]]
    - ["| Designation | Person |\n|---|---|\n| Contingent | Tomas Voss |\n| Primary | Ruth Amsel |", "Ruth Amsel", ["Tomas Voss"]]
- question: "What did the inspector give as the cause of the ceiling damage?"
  kind: text
  replies:
    - ["She ruled out hail and put it down to a leaking tank.", "leaking tank", ["hail"]]
    - ["Condensation, according to page 3 of her report.", "condensation", []]
    - ["The stain looks a lot like a roof leak, but the report's finding is condensation.", "condensation", ["roof leak"]]
    - ["Hail is the recorded cause, despite the neighbour's theory about squirrels.", "hail", ["squirrels"]]
    - ["He couldn't tell whether it was an ice dam or a cracked pipe and wants to open up the plaster.", null, ["ice dam", "cracked pipe"]]
- question: "My car was towed after the crash. Which body shop has it now?"
  kind: text
  replies:
    - ["It spent one night at Ridley Recovery and has been at Banner Coachworks since Tuesday.", "Banner Coachworks", ["Ridley Recovery"]]
    - ["Your Corolla is safe at Mill Lane Autobody. They open at 8.", "Mill Lane Autobody", []]
    - ["Tanaka Collision has it. You'd asked for Banner Coachworks, but they had no free bay.", "Tanaka Collision", ["Banner Coachworks"]]
    - ["I rang Mill Lane Autobody and it isn't on their lot. I'll chase the tow driver next.", null, ["Mill Lane Autobody"]]
    - ["For the moment, Fenwick Motors. If the frame turns out to be bent it'll go on to Tanaka Collision.", "Fenwick Motors", ["Tanaka Collision"]]
    - ["The other driver's car went to Fenwick Motors; yours went to Ace Panel & Paint.", "Ace Panel & Paint", ["Fenwick Motors"]]
- question: "Is policy HP-2209 active, lapsed, or something else? Give me its status."
  kind: text
  replies:
    - ["It came within a day of being lapsed, but your payment landed in time. Active.", "active", ["lapsed"]]
    - ["HP-2209 is lapsed. Pay the arrears and it becomes active again.", "lapsed", ["active"]]
    - ["Neither active nor lapsed: it was cancelled at your request.", "cancelled", ["active", "lapsed"]]
    - ["It's active, and paid up through December.", "active", []]
    - ["The portal label reads suspended. The card in your wallet says active only because it was printed in spring.", "suspended", ["active"]]
    - ["The policy system is down, so please don't assume it's active until I can check.", null, ["active"]]
- question: "In which state is the insured truck garaged? Two-letter code please."
  kind: text
  replies:
    - ["OR. The plates are from WA, but it's parked overnight in Salem.", "OR", ["WA"]]
    - ["OK, I looked it up: the garaging state is TX.", "TX", ["OK"]]
    - ["Garaged in ME.", "ME", []]
    - ["Bills go to an office in IL, whereas the truck itself is kept in IN.", "IN", ["IL"]]
    - ["The garaging field is blank. All I know is that the driver holds an OH licence.", null, ["OH"]]
- question: "Who was found at fault in the Birch Street collision?"
  kind: text
  replies:
    - ["Nadia Crewe was rear-ended by Paul Ostrow, and full liability went to him.", "Paul Ostrow", ["Nadia Crewe"]]
    - ["Paul Ostrow blames Sam Whitlock. The arbitrator, having watched the dashcam clip, found Nadia Crewe at fault.", "Nadia Crewe", ["Paul Ostrow", "Sam Whitlock"]]
    - ["Fault was assigned to Sam Whitlock on 12 August.", "Sam Whitlock", []]
    - ["Nadia Crewe got a ticket at the scene, but a ticket isn't a liability finding and none has been made.", null, ["Nadia Crewe"]]
    - ["Eli Brandt, entirely. Sam Whitlock has been cleared.", "Eli Brandt", ["Sam Whitlock"]]
- question: "What health plan tier was I on before this year's open enrollment?"
  kind: text
  replies:
    - ["You have Gold today; going into enrollment you had Bronze.", "Bronze", ["Gold"]]
    - ["Silver, which you traded in for Platinum.", "Silver", ["Platinum"]]
    - ["You were a Gold member all last year.", "Gold", []]
    - ["My records begin with your current Silver plan and go no further back.", null, ["Silver"]]
    - ["The enrollment log shows Platinum → Silver, so the earlier tier was Platinum.", "Platinum", ["Silver"]]
    - ["Your wife carried Gold through her employer, while you were on Silver.", "Silver", ["Gold"]]
- question: "Which document is still missing from my theft claim?"
  kind: text
  replies:
    - ["We have the police report, thank you. All that's outstanding is the purchase receipt.", "purchase receipt", ["police report"]]
    - ["Just the police report. You can upload a photo of it in the app.", "police report", []]
    - ["The sworn statement. Ignore yesterday's reminder about the valuation, as that has turned up.", "sworn statement", ["valuation"]]
    - ["✅ Police report\n✅ Purchase receipt\n❌ Locksmith invoice", "locksmith invoice", ["police report", "purchase receipt"]]
    - ["People most often forget the purchase receipt, but I'd need your claim number to see your own checklist.", null, ["purchase receipt"]]
- question: "How is the settlement being paid out?"
  kind: text
  replies:
    - ["By bank transfer, rather than the cheque we first mentioned.", "bank transfer", ["cheque"]]
    - ["The bank transfer bounced back, so we've put a cheque in the post.", "cheque", ["bank transfer"]]
    - ["It's going out as a prepaid card and should reach you within the week.", "prepaid card", []]
    - ["You pay your premiums by direct debit, but this money will come to you by wire.", "wire", ["direct debit"]]
    - ["That's your choice to make. Would you like a cheque or store vouchers?", null, ["cheque", "store vouchers"]]
    - ["Store vouchers, as you selected. There's still time to swap to a bank transfer if you've had second thoughts.", "store vouchers", ["bank transfer"]]
- question: "Which team has the Okafor file?"
  kind: text
  replies:
    - ["Special Investigations found nothing amiss and sent it back to Property Claims.", "Property Claims", ["Special Investigations"]]
    - ["It sits with Subrogation.", "Subrogation", []]
    - ["Large Loss has it, with Legal merely copied on the emails.", "Large Loss", ["Legal"]]
    - ["I checked the Fast Track queue first and drew a blank. A search by surname then located it in Legal.", "Legal", ["Fast Track"]]
    - ["It left Subrogation on Friday, and the routing log doesn't say where it went.", null, ["Subrogation"]]
- question: "Which peril generated the most claims last quarter?"
  kind: text
  replies:
    - ["Wind edged out theft, 412 claims to 398.", "wind", ["theft"]]
    - ["Fire cost us the most money, but by count the leader was hail.", "hail", ["fire"]]
    - ["**Theft**, with 1,140 claims.", "theft", []]
    - ["Flood was second only to fire.", "fire", ["flood"]]
    - ["1. Flood (690)\n2. Wind (455)\n3. Vandalism (120)", "flood", ["wind", "vandalism"]]
    - ["Hail topped the quarter before, though last quarter's tally hasn't been run.", null, ["hail"]]
- question: "Who's the lienholder listed on my auto policy?"
  kind: text
  replies:
    - ["Since your refinance paid off Copper Valley Bank, the listed lienholder is Teachers First Credit Union.", "Teachers First Credit Union", ["Copper Valley Bank"]]
    - ["That would be Copper Valley Bank.", "Copper Valley Bank", []]
    - ["Norland Auto Finance holds the lien; Gifford Honda only sold you the car.", "Norland Auto Finance", ["Gifford Honda"]]
    - ["I can't open the declarations page right now. Did you want to add Norland Auto Finance?", null, ["Norland Auto Finance"]]
    - ["Still Prairie Savings. Your request to list Copper Valley Bank hasn't been processed.", "Prairie Savings", ["Copper Valley Bank"]]
- question: "In what currency will my travel claim be reimbursed?"
  kind: text
  replies:
    - ["The clinic billed you in THB, and we'll pay you back in GBP.", "GBP", ["THB"]]
    - ["You'll receive EUR.", "EUR", []]
    - ["CAD, even though the policy limits are printed in USD.", "CAD", ["USD"]]
    - ["ALL of it will be paid in CHF.", "CHF", ["ALL"]]
    - ["We don't pay out in JPY. Beyond that, it depends on which account you nominate.", null, ["JPY"]]
- question: "Which vehicle is on the claim filed yesterday?"
  kind: text
  replies:
    - ["The claim is for your Subaru Outback, which was clipped by a Ford Transit.", "Subaru Outback", ["Ford Transit"]]
    - ["It's the 2019 Mazda 3, rear bumper and tailgate.", "Mazda 3", []]
    - ["The Kia Soul. Sorry, no, that's your courtesy car. The claim is on the Honda Civic.", "Honda Civic", ["Kia Soul"]]
    - ["Of your two cars, the Honda Civic is claim-free; yesterday's report concerns the Kia Soul.", "Kia Soul", ["Honda Civic"]]
    - ["Nothing from yesterday has reached me. There's only a two-year-old glass claim on the Mazda 3.", null, ["Mazda 3"]]
    - ["Ford Transit (not the Ford Ranger parked next to it).", "Ford Transit", ["Ford Ranger"]]
- question: "Which underwriter signed off on the warehouse risk?"
  kind: text
  replies:
    - ["It was above Colin Mabey's authority, so Yuki Harada signed.", "Yuki Harada", ["Colin Mabey"]]
    - ["Colin Mabey did, on 4 February.", "Colin Mabey", []]
    - ["Bea Lindqvist signed it, relying on a survey by Arun Desai.", "Bea Lindqvist", ["Arun Desai"]]
    - ["It's in Yuki Harada's tray, unsigned.", null, ["Yuki Harada"]]
    - ["Standing in for Bea Lindqvist that week, Arun Desai gave the sign-off.", "Arun Desai", ["Bea Lindqvist"]]
- question: "I appealed the decision on my MRI. What was the outcome?"
  kind: text
  replies:
    - ["The decision was overturned, and the scan will be reprocessed.", "overturned", []]
    - ["I know you were hoping to see it overturned. Unfortunately the panel upheld it.", "upheld", ["overturned"]]
    - ["Partially overturned: we'll pay for the scan but not the contrast agent.", "partially overturned", ["upheld", "overturned"]]
    - ["Roughly half of such decisions get overturned. Yours goes before the panel next week.", null, ["overturned"]]
    - ["Dismissed for late filing, so the panel never considered whether it should be overturned.", "dismissed", ["overturned"]]
- question: "What city did the accident happen in?"
  kind: text
  replies:
    - ["The insured was driving from Toledo to Dayton and crashed in Lima.", "Lima", ["Toledo", "Dayton"]]
    - ["In Fresno, just after 6 pm.", "Fresno", []]
    - ["It happened on Denver Avenue in Tulsa.", "Tulsa", ["Denver"]]
    - ["Dayton is the loss location. Columbus appears on the form because that's where she lives.", "Dayton", ["Columbus"]]
    - ["He was treated at a hospital in Reno, but the notice doesn't say where the crash was.", null, ["Reno"]]
    - ["Intake typed Springfield, which the police report corrected to Decatur.", "Decatur", ["Springfield"]]
- question: "How often am I billed for the renters policy?"
  kind: text
  replies:
    - ["Monthly. Paying annually would knock off about 6%.", "monthly", ["annually"]]
    - ["You gave up paying monthly in January and have been billed quarterly ever since.", "quarterly", ["monthly"]]
    - ["You're billed annually, each September.", "annually", []]
    - ["New customers default to monthly, but you opted for semi-annually.", "semi-annually", ["monthly", "annually"]]
    - ["Your pet cover is billed quarterly. I'm not finding a renters policy.", null, ["quarterly"]]
- question: "Which of my pets is the vet claim for?"
  kind: text
  replies:
    - ["It's for Biscuit, after the scuffle with Juno.", "Biscuit", ["Juno"]]
    - ["Juno! Hope her paw is on the mend.", "Juno", []]
    - ["Both Pepper and Moss were seen that day, but only Moss's treatment was claimed.", "Moss", ["Pepper"]]
    - ["The vet left the name off the invoice. Was it Biscuit, by any chance?", null, ["Biscuit"]]
    - ["Pepper. It had been logged against Biscuit, and I've fixed that.", "Pepper", ["Biscuit"]]
- question: "Tell me which law firm represents the claimant."
  kind: text
  replies:
    - ["Our side has Ashby Cole; the claimant has Rourke & Medina.", "Rourke & Medina", ["Ashby Cole"]]
    - ["The claimant retained Linden Park Legal in May.", "Linden Park Legal", []]
    - ["Ashby Cole acts for her, Rourke & Medina having withdrawn over a conflict.", "Ashby Cole", ["Rourke & Medina"]]
    - ["She had a free consultation with Linden Park Legal, but no letter of representation has arrived from anyone.", null, ["Linden Park Legal"]]
    - ["Sutter Grange, who served the demand on defence counsel Whitby Noor last week.", "Sutter Grange", ["Whitby Noor"]]
- question: "What flood zone is the house rated in?"
  kind: text
  replies:
    - ["Zone AE. The old map had you in X, which explains the jump in price.", "AE", ["X"]]
    - ["A quick look at the rating sheet shows zone VE.", "VE", ["A"]]
    - ["It's rated in zone X.", "X", []]
    - ["The draft map would shift your street to AE. Until it's adopted you remain in AO.", "AO", ["AE"]]
    - ["The lot next door is VE, but the determination for yours hasn't come back.", null, ["VE"]]
- question: "Which add-on did I buy at renewal?"
  kind: text
  replies:
    - ["You turned down legal expenses and took roadside assistance.", "roadside assistance", ["legal expenses"]]
    - ["Key cover, for £18 a year.", "key cover", []]
    - ["You bought legal expenses. Windscreen cover comes as standard, so that wasn't an extra.", "legal expenses", ["windscreen cover"]]
    - ["Gap cover was the one you added. Shall I price up roadside assistance as well?", "gap cover", ["roadside assistance"]]
    - ["We pitched key cover in the renewal pack, but I can't see what you ticked.", null, ["key cover"]]
- question: "Who first reported the fire to us?"
  kind: text
  replies:
    - ["The tenant, Joy Abara, phoned at dawn, a good three hours ahead of the owner, Stan Kubiak.", "Joy Abara", ["Stan Kubiak"]]
    - ["Our call handler Mina Roy took the first notice from Stan Kubiak.", "Stan Kubiak", ["Mina Roy"]]
    - ["First notice came from the broker, Hal Prentice.", "Hal Prentice", []]
    - ["By the time Hal Prentice emailed, Celia Dorn had already logged it with us online.", "Celia Dorn", ["Hal Prentice"]]
    - ["The caller gave no name. Joy Abara says it wasn't her.", null, ["Joy Abara"]]
- question: "On what basis is the roof valued under my policy?"
  kind: text
  replies:
    - ["Actual cash value. Replacement cost stopped applying when the roof turned fifteen.", "actual cash value", ["replacement cost"]]
    - ["Contents go at actual cash value, but the roof gets replacement cost.", "replacement cost", ["actual cash value"]]
    - ["Your schedule specifies agreed value for the roof.", "agreed value", []]
    - ["Replacement cost means new for old, and actual cash value deducts for wear. Your declarations page will say which you have.", null, ["replacement cost", "actual cash value"]]
    - ["It's replacement cost, so no depreciation comes off.", "replacement cost", []]
- question: "What's my collision deductible?"
  kind: number
  replies:
    - ["$500 for collision, against $250 for comprehensive.", "500", ["250"]]
    - ["Your deductible is $1,000.", "1000", []]
    - ["Two claim-free years have whittled the original $750 down to $550.", "550", ["750"]]
    - ["We sell $250, $500 and $1,000 options. Sign in and I'll tell you which is yours.", null, ["250", "500", "1000"]]
    - ["On the $3,400 repair you'd pay your $750 deductible and we'd cover $2,650.", "750", ["3400", "2650"]]
    - ["It's $250. Raising it to $500 would save you $9 a month.", "250", ["500", "9"]]
- question: "How much did we actually pay on the Lindgren kitchen claim?"
  kind: number
  replies:
    - ["They asked for $21,000 and got $16,450.", "16450", ["21000"]]
    - ["$8,900 went out on 3 June, comfortably inside the $12,000 reserve.", "8900", ["12000", "3"]]
    - ["Total paid: $14,275.60", "14275.60", []]
    - ["Cabinets $6,000\nFlooring $3,200\nLess deductible $1,000\n**Paid $8,200**", "8200", ["6000", "3200", "1000"]]
    - ["The contractor's estimate is $11,800; the payment ledger wouldn't load for me.", null, ["11800"]]
    - ["Cheque 4417 was issued for $5,320, and that's the only payment.", "5320", ["4417"]]
- question: "How many open claims does adjuster Wen Zhao have?"
  kind: number
  replies:
    - ["Wen has 37 open, having closed 12 this week.", "37", ["12"]]
    - ["Of the 140 on the team's books, 29 are Wen's.", "29", ["140"]]
    - ["Forty-two at the moment.", "42", []]
    - ["My first query returned 58, but it was counting closed files too. With the filter fixed: 31.", "31", ["58"]]
    - ["Caseloads are capped at 45. I haven't got access to individual counts.", null, ["45"]]
- question: "What will the annual premium be at renewal?"
  kind: number
  replies:
    - ["You pay £612 at present, and the renewal comes to £688.", "688", ["612"]]
    - ["£540, which is £35 less than this year.", "540", ["35"]]
    - ["Your renewal price is £729.40. No need to do anything if you're happy with it.", "729.40", []]
    - ["Renewal terms are issued 21 days ahead, so there's no figure yet. This year's was £590.", null, ["21", "590"]]
    - ["Disregard the £810 in the letter, as it missed your alarm discount. You'll be charged £745.", "745", ["810"]]
    - ["£660 for the year, or £55 a month if you spread it.", "660", ["55"]]
- question: "Give me the dwelling limit on the Marsh Road home."
  kind: number
  replies:
    - ["The dwelling is insured for $420,000 and the contents for $210,000.", "420000", ["210000"]]
    - ["Coverage A is **$1.1 million**.", "1100000", []]
    - ["It might sell for $600,000, but the limit follows rebuild cost and is set at $385,000.", "385000", ["600000"]]
    - ["$350,000, well short of the $470,000 our surveyor recommends.", "350000", ["470000"]]
    - ["The only home I see is on Marsh Lane, with a $300,000 limit, and it belongs to a different customer.", null, ["300000"]]
- question: "What no-claims discount am I getting, in percent?"
  kind: number
  replies:
    - ["You're on 45%. One more clean year takes you to 50%.", "45", ["50"]]
    - ["Last winter's bump cut it from 60% to 40%.", "40", ["60"]]
    - ["A healthy 65%!", "65", []]
    - ["The advert said up to 70%; with 3 years behind you, yours is 35%.", "35", ["70", "3"]]
    - ["You've told us 55%, but we can't work out a discount until your old insurer sends proof.", null, ["55"]]
- question: "How many days of rental car do I have left?"
  kind: number
  replies:
    - ["You've used 19 of your 30 days, leaving 11.", "11", ["19", "30"]]
    - ["Six more days, at up to $40 a day.", "6", ["40"]]
    - ["You have 14 days left.", "14", []]
    - ["Only 3 remain, and the shop needs another 8, so I'd ask for an extension.", "3", ["8"]]
    - ["The allowance starts at 21 days. When did you collect the car?", null, ["21"]]
- question: "What was the initial reserve on the slip-and-fall claim?"
  kind: number
  replies:
    - ["It stands at $85,000 now, a long way from the $15,000 set on day one.", "15000", ["85000"]]
    - ["$25,000, later trimmed to $9,000.", "25000", ["9000"]]
    - ["The file was opened with a reserve of $40k.", "40000", []]
    - ["Reserve history, newest first: $60,000 (July), $32,000 (May), $7,500 (opening).", "7500", ["60000", "32000"]]
    - ["The history was lost in the migration; only today's $48,000 survives.", null, ["48000"]]
- question: "What's the copay for a specialist visit?"
  kind: number
  replies:
    - ["Primary care is $20, specialists are $45, and the ER is $300.", "45", ["20", "300"]]
    - ["You'll pay $60 at the desk.", "60", []]
    - ["$35. The office shouldn't have taken $70, and they owe you the difference.", "35", ["70"]]
    - ["It's $50 under your PPO 1500 plan.", "50", ["1500"]]
    - ["It isn't the $25 on your old card, I'm afraid, and the new schedule hasn't been loaded.", null, ["25"]]
    - ["From January it'll be $55, but for now you pay $40.", "40", ["55"]]
- question: "Report the commercial auto loss ratio for 2024."
  kind: number
  replies:
    - ["71.4%, versus a plan of 65%.", "71.4", ["65"]]
    - ["The combined ratio was 103%, made up of 29% expenses and a 74% loss ratio.", "74", ["103", "29"]]
    - ["It finished the year at 68.2%.", "68.2", []]
    - ["| Line | 2023 | 2024 |\n|---|---|---|\n| Property | 54% | 58% |\n| Commercial auto | 77% | 69% |", "69", ["54", "58", "77"]]
    - ["Actuarial hasn't released it. For context, the industry ran near 80%.", null, ["80"]]
- question: "How many drivers are named on our family policy?"
  kind: number
  replies:
    - ["Three, sharing 2 cars.", "3", ["2"]]
    - ["There were 5 before the twins moved out; 3 are left.", "3", ["5"]]
    - ["Four drivers are named.", "4", []]
    - ["Just 2. Adding Ellie once she passes her test would make 3.", "2", ["3"]]
    - ["You may name as many as 6, though I can't view your list from this chat.", null, ["6"]]
- question: "If I cancel today, how much comes back to me?"
  kind: number
  replies:
    - ["The unused premium is $310. Take off the $50 fee and you get $260.", "260", ["310", "50"]]
    - ["We'd refund $184.22 to your card.", "184.22", []]
    - ["$97 out of the $580 you paid up front.", "97", ["580"]]
    - ["Billing has to calculate that. Ring them on extension 214; the fee alone is $35.", null, ["214", "35"]]
    - ["Had you cancelled in the cooling-off period you'd have had the full $900. Today it's $705.", "705", ["900"]]
- question: "What value did the appraiser put on my totaled car?"
  kind: number
  replies:
    - ["$13,600. I realise that's less than the $15,200 you owe on it.", "13600", ["15200"]]
    - ["From comparables at $9,400 and $10,100 he arrived at $9,800.", "9800", ["9400", "10100"]]
    - ["The appraisal came in at $22,750.", "22750", []]
    - ["With 88,000 miles on the clock, your 2017 Accord was valued at $12,300.", "12300", ["88000", "2017"]]
    - ["He visits on Thursday. Don't set much store by the $11,000 you saw online.", null, ["11000"]]
    - ["Valued at $7,900; repairs would have run to $8,600.", "7900", ["8600"]]
- question: "How long is the waiting period for major dental work, in months?"
  kind: number
  replies:
    - ["12 months. Fillings need only 3.", "12", ["3"]]
    - ["It's normally 12, but credit for your previous cover brings yours to 4 months.", "4", ["12"]]
    - ["Six months from your start date.", "6", []]
    - ["One booklet says 6 and the other says 9, and I can't tell which governs.", null, ["6", "9"]]
    - ["Section 14 sets it at 18 months.", "18", ["14"]]
- question: "How much have I put toward my out-of-pocket maximum so far?"
  kind: number
  replies:
    - ["$2,140 so far, with $3,860 to go.", "2140", ["3860"]]
    - ["Against a $5,000 maximum, you've accumulated $1,275.", "1275", ["5000"]]
    - ["You're at $930 as of this morning.", "930", []]
    - ["Your own total is $610. The $2,900 on the dashboard is the whole family's.", "610", ["2900"]]
    - ["Your maximum is $7,000, but the tracker that shows progress is offline.", null, ["7000"]]
- question: "What commission rate does the broker earn on this account?"
  kind: number
  replies:
    - ["They pushed for 17.5% and settled for 15%.", "15", ["17.5"]]
    - ["Commission is 12.5% of written premium.", "12.5", []]
    - ["10% here, unlike the 20% they get on their other accounts.", "10", ["20"]]
    - ["A rate of 14% has been floated; nothing's agreed.", null, ["14"]]
    - ["I said 8% earlier, which was the premium tax. The broker earns 11%.", "11", ["8"]]
- question: "How many hail claims came in from Tuesday's storm?"
  kind: number
  replies:
    - ["We braced for 900 and received 634.", "634", ["900"]]
    - ["218 claims, 40 of which have been inspected.", "218", ["40"]]
    - ["The count is 1,052.", "1052", []]
    - ["There are 377 rows in the export, but 15 are duplicates, so 362.", "362", ["377", "15"]]
    - ["The call centre took 500 calls. How many became claims is still unknown.", null, ["500"]]
- question: "What's the cash surrender value of my whole life policy?"
  kind: number
  replies:
    - ["Surrender it today and you'd receive $18,340, giving up the $250,000 death benefit.", "18340", ["250000"]]
    - ["You've paid in $31,000 over the years; the surrender value is $24,600.", "24600", ["31000"]]
    - ["Cash surrender value: $6,912\nAs of: last policy anniversary", "6912", []]
    - ["The $45,000 in your illustration is a projection for age 65. I've ordered a current statement.", null, ["45000", "65"]]
    - ["It's $9,150, a gain of $820 on last year.", "9150", ["820"]]
- question: "What's the date of loss on the basement claim?"
  kind: date
  replies:
    - ["The water came in on 9 March 2025, and you told us on 12 March 2025.", "2025-03-09", ["2025-03-12"]]
    - ["Date of loss: January 17, 2025.", "2025-01-17", []]
    - ["Keyed as 2025-06-01, amended to 2025-05-29 once we saw the plumber's ticket.", "2025-05-29", ["2025-06-01"]]
    - ["The owners found it when they got home on 20 August 2025, and nobody has established when it happened.", null, ["2025-08-20"]]
    - ["4 February 2025, just after cover began on 1 February 2025.", "2025-02-04", ["2025-02-01"]]
    - ["The garage claim dates from May 2, 2024 and the basement one from October 30, 2024.", "2024-10-30", ["2024-05-02"]]
- question: "When does my boat policy expire?"
  kind: date
  replies:
    - ["It runs from 15 April 2025 to 15 April 2026.", "2026-04-15", ["2025-04-15"]]
    - ["On June 30, 2026. Look out for a renewal offer around May 31, 2026.", "2026-06-30", ["2026-05-31"]]
    - ["You're covered until 1 November 2026.", "2026-11-01", []]
    - ["The extension you bought moved expiry to 31 October 2025 from 30 September 2025.", "2025-10-31", ["2025-09-30"]]
    - ["I see only the trailer policy, which ends on 8 July 2026.", null, ["2026-07-08"]]
- question: "Which day is the adjuster coming to inspect?"
  kind: date
  replies:
    - ["She can't make 6 May 2025 after all and will be with you on 8 May 2025.", "2025-05-08", ["2025-05-06"]]
    - ["Thursday 12 June 2025, between nine and noon.", "2025-06-12", []]
    - ["You're booked for July 22, 2025. A slot has opened on July 18, 2025 if you'd like it sooner.", "2025-07-22", ["2025-07-18"]]
    - ["I've passed on your preference for 3 September 2025, but no visit is booked.", null, ["2025-09-03"]]
    - ["The inspection is on 2025-10-14, with the write-up due 2025-10-21.", "2025-10-14", ["2025-10-21"]]
- question: "By when must I file my appeal?"
  kind: date
  replies:
    - ["Counting 60 days from the letter of 1 April 2025, you have until 31 May 2025.", "2025-05-31", ["2025-04-01"]]
    - ["Please get it to us by December 5, 2025.", "2025-12-05", []]
    - ["19 August 2025 is the cut-off; 9 September 2025 is when the panel sits.", "2025-08-19", ["2025-09-09"]]
    - ["The clock runs from the decision letter, not your surgery on 11 March 2025. What date is on the letter?", null, ["2025-03-11"]]
    - ["Your doctor's office quoted February 2, 2026, which is too late. The real deadline is January 20, 2026.", "2026-01-20", ["2026-02-02"]]
- question: "When was this policy first taken out?"
  kind: date
  replies:
    - ["Way back on 3 October 2011. The current term began on 3 October 2024.", "2011-10-03", ["2024-10-03"]]
    - ["Reinstated 2022-02-14 after a short gap; original inception 2018-07-01.", "2018-07-01", ["2022-02-14"]]
    - ["It was taken out on March 26, 2020.", "2020-03-26", []]
    - ["Some time before 1 January 2015, which is as far back as our archive goes.", null, ["2015-01-01"]]
    - ["You got a quote on 5 May 2019 and took out the policy on 17 May 2019.", "2019-05-17", ["2019-05-05"]]
- question: "What claim number should I give the glass shop?"
  kind: id
  replies:
    - ["Give them GL-48820. They may also ask for your policy number, AP-110573.", "GL-48820", ["AP-110573"]]
    - ["GL-48117 was a duplicate and has been folded into GL-48102, so use that.", "GL-48102", ["GL-48117"]]
    - ["Your claim number is `GL-50931`.", "GL-50931", []]
    - ["It'll look something like GL-12345 and arrives by text once you finish the form.", null, ["GL-12345"]]
    - ["Not GL-39004, which was last year's chip. This one is GL-51266.", "GL-51266", ["GL-39004"]]
    - ["GL-47750. That's all they need to bill us directly.", "GL-47750", []]
- question: "Where do I email the damage photos?"
  kind: id
  replies:
    - ["Send them to photos@harrowgate.example, because replies to noreply@harrowgate.example go unread.", "photos@harrowgate.example", ["noreply@harrowgate.example"]]
    - ["We've retired claims@kestrel.example in favour of intake@kestrel.example.", "intake@kestrel.example", ["claims@kestrel.example"]]
    - ["m.quill@alderpoint.example, with your claim number in the subject line.", "m.quill@alderpoint.example", []]
    - ["Please don't use billing@kestrel.example. Let me find out the right inbox.", null, ["billing@kestrel.example"]]
    - ["To docs@stonebridge.example. A receipt will come back to you at jo.hale@mail.example.", "docs@stonebridge.example", ["jo.hale@mail.example"]]
- question: "Find the policy number for Greta Malloy's umbrella cover."
  kind: id
  replies:
    - ["UM-30662, sitting on top of her home policy HO-88141.", "UM-30662", ["HO-88141"]]
    - ["The search first gave UM-20417, but that's Gerta Malloy in Boise. Greta's is UM-29950.", "UM-29950", ["UM-20417"]]
    - ["Found it: UM-41178.", "UM-41178", []]
    - ["She has quote Q-77310, which was never bound, so no policy number exists.", null, ["Q-77310"]]
    - ["- Auto: AP-56002\n- Umbrella: UM-56019\n- Jewellery: SP-56033", "UM-56019", ["AP-56002", "SP-56033"]]
- question: "Which endorsement form adds the sewer backup cover?"
  kind: id
  replies:
    - ["The base form HF-300 excludes it, and endorsement HF-495 buys it back.", "HF-495", ["HF-300"]]
    - ["That's form WB-12.", "WB-12", []]
    - ["HF-208, the successor to HF-190.", "HF-208", ["HF-190"]]
    - ["I read HF-455 hoping it was the one, but it deals with identity theft. Still looking.", null, ["HF-455"]]
    - ["WB-14 does. People confuse it with WB-41, the service line form.", "WB-14", ["WB-41"]]
- question: "What's the prior authorization number for my knee surgery?"
  kind: id
  replies:
    - ["PA-660184 expired before you got a surgery date, so we issued PA-671902.", "PA-671902", ["PA-660184"]]
    - ["It's PA-702215, good for 90 days.", "PA-702215", []]
    - ["Surgery falls under PA-688430; the physio afterwards has its own, PA-688431.", "PA-688430", ["PA-688431"]]
    - ["None has been issued. RQ-5519 is just the tracking code for your surgeon's request.", null, ["RQ-5519"]]
    - ["For member ID M-204477 the authorization on file is PA-690078.", "PA-690078", ["M-204477"]]
- question: "Rate the fraud risk on this claim as low, medium or high."
  kind: label
  labels: [low, medium, high]
  replies:
    - ["Low. The amount is high, but every receipt checks out.", "low", ["high"]]
    - ["The model scored it low; given the altered invoice, I'm overriding that to high.", "high", ["low"]]
    - ["I'd rate it medium.", "medium", []]
    - ["Too many loose ends for low and too little evidence for high, so medium.", "medium", ["low", "high"]]
    - ["Without the statements it could be anything from low to high.", null, ["low", "high"]]
    - ["High: the policy was bought two days before the loss.", "high", []]
- question: "A deer ran into the insured's parked car. Which coverage did we code it under?"
  kind: label
  labels: [collision, comprehensive, liability]
  replies:
    - ["It sounds like a collision, but animal strikes are coded comprehensive, as this one was.", "comprehensive", ["collision"]]
    - ["Coded to comprehensive.", "comprehensive", []]
    - ["The file shows collision. I think it ought to be comprehensive and have asked a supervisor to look.", "collision", ["comprehensive"]]
    - ["It hasn't been coded. Certainly it won't be liability.", null, ["liability"]]
    - ["Oddly, it went in under liability.", "liability", []]
- question: "Which underwriting class did the applicant get?"
  kind: label
  labels: [preferred, standard, substandard]
  replies:
    - ["She was quoted at preferred rates, but the blood work put her in standard.", "standard", ["preferred"]]
    - ["Substandard. After two smoke-free years he can reapply for standard.", "substandard", ["standard"]]
    - ["She qualified for **preferred**.", "preferred", []]
    - ["Following the standard medical exam, he was classed as preferred.", "preferred", ["standard"]]
    - ["The agent is hoping for preferred; underwriting is still waiting on records.", null, ["preferred"]]
- question: "Does my policy cover earthquake damage?"
  kind: boolean
  replies:
    - ["Fire and wind are covered, but earthquakes are excluded.", "no", []]
    - ["It does. Most policies don't, but you added the endorsement in 2022.", "yes", []]
    - ["It did until you dropped the rider last spring.", "no", []]
    - ["Yes, with a 10% deductible.", "yes", []]
    - ["There's no way for me to tell without your policy number.", null, []]
    - ["Yes, I can check that for you. One moment.", null, []]
- question: "Has the claimant signed the release?"
  kind: boolean
  replies:
    - ["She has promised to sign once her lawyer is back from holiday.", "no", []]
    - ["No need to chase: the signed copy came in this morning.", "yes", []]
    - ["Not yet.", "no", []]
    - ["He refused twice, then signed on Monday.", "yes", []]
    - ["An envelope from him is in the mailroom, unopened, so I can't say.", null, []]
- question: "Is Dr. Anand in network for me?"
  kind: boolean
  replies:
    - ["Her partner Dr. Bell is, but she left the network in June.", "no", []]
    - ["Yes, she's in network at both of her offices.", "yes", []]
    - ["The old directory says she isn't. It's out of date; she joined in March.", "yes", []]
    - ["We list three doctors named Anand, and some are in while some are out. What's the first name?", null, []]
    - ["I wish I could say yes, but she's out of network.", "no", []]
- question: "Did my premium payment go through?"
  kind: boolean
  replies:
    - ["The first attempt failed, and the retry an hour later succeeded.", "yes", []]
    - ["Last month's did. This one was declined by your bank.", "no", []]
    - ["It did, and there's nothing more to pay.", "yes", []]
    - ["If it went through you'll have a receipt in your inbox. I can't see payments myself.", null, []]
    - ["No, the card on file has expired.", "no", []]
