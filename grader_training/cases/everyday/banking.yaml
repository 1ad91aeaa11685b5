# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of wire transfer W-88213?"
  kind: text
  replies:
    - ["The wire has settled. Anything else I can check for you?", "settled", []]
    - ["W-88213 hasn't settled yet; it is still pending at the correspondent bank.", "pending", ["settled"]]
    - ["It showed as completed on Monday, but the receiving bank sent it back, and it now stands as returned.", "returned", ["completed"]]
    - ["Cancelled, at your request. The one that failed was W-88231.", "cancelled", ["failed"]]
    - ["All I can tell from here is that it wasn't rejected. The wire desk can give you the actual status.", null, ["rejected"]]
    - ["Your wire is on hold and will be released once compliance has seen the invoice.", "on hold", ["released"]]
- question: "Which currency is the account ending 4471 held in?"
  kind: text
  replies:
    - ["That account is held in CHF.", "CHF", []]
    - ["Although your statements show a USD equivalent, the account itself is denominated in EUR.", "EUR", ["USD"]]
    - ["GBP. You have a separate EUR account ending 4417.", "GBP", ["EUR"]]
    - ["It was opened in NOK and converted to SEK when you moved to Malmö.", "SEK", ["NOK"]]
    - ["New accounts default to USD, but I can't see what was chosen for this one.", null, ["USD"]]
    - ["Account: ****4471\nType: Business current\nCurrency: CAD\nOpened: 3 June 2021", "CAD", []]
- question: "Who is the primary holder of the joint savings account?"
  kind: text
  replies:
    - ["The primary holder is **Denise Farrow**.", "Denise Farrow", []]
    - ["Martin Okoye is the secondary holder, and his wife Grace Okoye is the primary.", "Grace Okoye", ["Martin Okoye"]]
    - ["Luis Ferrer became primary holder after Ana Ferrer was taken off the account in March.", "Luis Ferrer", ["Ana Ferrer"]]
    - ["Most of the deposits come from Tom Whitley, but the account is in Carol Whitley's name first, which makes her the primary holder.", "Carol Whitley", ["Tom Whitley"]]
    - ["Both Priya Nair and Dev Nair are listed, and the record doesn't mark either as primary.", null, ["Priya Nair", "Dev Nair"]]
    - ["It's Helen Marsh. Her son Owen Marsh only has power of attorney.", "Helen Marsh", ["Owen Marsh"]]
- question: "What is Brightwater Utilities' current credit rating?"
  kind: text
  replies:
    - ["Brightwater Utilities is rated BBB+ with a stable outlook.", "BBB+", []]
    - ["The agency cut it from A- to BBB in October.", "BBB", ["A-"]]
    - ["It's BB+, one notch short of BBB-, so it is not investment grade.", "BB+", ["BBB-"]]
    - ["An upgrade to AA is under review; for the moment the rating remains AA-.", "AA-", ["AA"]]
    - ["The issuer's old BB rating was withdrawn in 2022, and I couldn't find a newer one.", null, ["BB"]]
    - ["Its parent, Brightwater Holdings, carries a BBB, while the utility itself is stronger at A+.", "A+", ["BBB"]]
- question: "I tried to pay at the supermarket and it didn't work. What state is my debit card in?"
  kind: text
  replies:
    - ["Your card is frozen. You can unfreeze it under Cards in the app.", "frozen", []]
    - ["Good news: the card isn't blocked. It's active, and the payment failed because of the shop's terminal.", "active", ["blocked"]]
    - ["It is expired, I'm afraid. The replacement we posted will become active when you first use the PIN.", "expired", ["active"]]
    - ["The card was active until 14:05, when three wrong PIN entries got it locked.", "locked", ["active"]]
    - ["It could be frozen or it could have expired. Could you give me the last four digits so I can look?", null, ["frozen", "expired"]]
    - ["Debit card: blocked\nCredit card: active\n\nYou can use the credit card in the meantime.", "blocked", ["active"]]
- question: "Which branch was the Delaney account originally opened at?"
  kind: text
  replies:
    - ["It was opened at the Millbrook branch in 2009.", "Millbrook", []]
    - ["The account is now with Harbor Street, but it started out at Oakfield.", "Oakfield", ["Harbor Street"]]
    - ["Kingsway. When that branch closed, its customers were moved to Millbrook.", "Kingsway", ["Millbrook"]]
    - ["Mr Delaney remembers it being Oakfield; the signature card, however, was stamped at Northgate on the opening day.", "Northgate", ["Oakfield"]]
    - ["Our records only show the present home branch, Kingsway. The opening branch was lost in the system migration.", null, ["Kingsway"]]
    - ["Harbor Street, by a clerk named Joan Pell.", "Harbor Street", []]
- question: "Where does mortgage application 70219 stand?"
  kind: text
  replies:
    - ["It's in underwriting, and you should hear back within five working days.", "in underwriting", []]
    - ["The application is only pre-approved. It can't be approved until the appraisal is in.", "pre-approved", ["approved"]]
    - ["Initially declined, 70219 was approved on appeal last Thursday.", "approved", ["declined"]]
    - ["The borrowers have withdrawn it, so it was never actually denied.", "withdrawn", ["denied"]]
    - ["I'll ask the underwriter whether it has been approved and get back to you.", null, ["approved"]]
    - ["| Application | Status |\n|---|---|\n| 70218 | funded |\n| 70219 | denied |\n| 70220 | approved |", "denied", ["funded", "approved"]]
- question: "Who received the $2,400 transfer on 6 May?"
  kind: text
  replies:
    - ["That payment went to Alder Roofing.", "Alder Roofing", []]
    - ["Nadia Karim sent it, and Peter Lund received it the same afternoon.", "Peter Lund", ["Nadia Karim"]]
    - ["Crestview Lettings was paid the $2,400 by Sam Ortega.", "Crestview Lettings", ["Sam Ortega"]]
    - ["It was meant for Joan Reilly, but a mistyped digit sent the money to Victor Hale. We've started a recall.", "Victor Hale", ["Joan Reilly"]]
    - ["I see no $2,400 transfer on that date, only $240 to Bell Dental on 8 May.", null, ["Bell Dental"]]
    - ["The recipient was Moss Garden Supply, with Fairmont Bank acting merely as intermediary.", "Moss Garden Supply", ["Fairmont Bank"]]
- question: "Name the card product that Ms. Tanaka has at the moment."
  kind: text
  replies:
    - ["She has the Voyager card, issued in August.", "Voyager", []]
    - ["Ms. Tanaka traded her Classic for a Platinum last spring.", "Platinum", ["Classic"]]
    - ["She holds the Gold card and qualifies for Platinum, should she want to apply.", "Gold", ["Platinum"]]
    - ["Her request for Voyager was turned down, so she keeps the Everyday card.", "Everyday", ["Voyager"]]
    - ["We mailed her an offer for the Gold card, but I have no access to which product she actually holds.", null, ["Gold"]]
    - ["Classic. Would you like me to compare it with Gold for her?", "Classic", ["Gold"]]
- question: "Which bank services the loan now?"
  kind: text
  replies:
    - ["Ridgeline Bank services it. Payments are due on the first of each month.", "Ridgeline Bank", []]
    - ["Fairmont Savings originated the loan and then sold the servicing to Copper Trust.", "Copper Trust", ["Fairmont Savings"]]
    - ["Keep paying Union Harbor Bank; Ridgeline Bank doesn't take over until next July.", "Union Harbor Bank", ["Ridgeline Bank"]]
    - ["The servicer is Fairmont Savings, though the note is owned by Lakeside Capital.", "Fairmont Savings", ["Lakeside Capital"]]
    - ["Copper Trust no longer services it, and the file doesn't name a successor.", null, ["Copper Trust"]]
    - ["My first search returned Copper Trust, but that was for your old car loan. This loan is with Westmere Bank.", "Westmere Bank", ["Copper Trust"]]
- question: "What was the outcome of the chargeback on the hotel payment?"
  kind: text
  replies:
    - ["The chargeback was upheld, and $318 is back on your card.", "upheld", []]
    - ["We had hoped it would be upheld, but it was rejected after the hotel produced a signed folio.", "rejected", ["upheld"]]
    - ["It was withdrawn rather than rejected: you dropped it once the hotel refunded you directly.", "withdrawn", ["rejected"]]
    - ["No decision yet. If it's upheld, the temporary credit becomes permanent.", null, ["upheld"]]
    - ["Your airline dispute was rejected, whereas the hotel one was upheld in full.", "upheld", ["rejected"]]
    - ["Sorry, it was denied. The letter explaining why went out on 4 June.", "denied", []]
- question: "Who signed off on the credit line increase for Pemberton Tile?"
  kind: text
  replies:
    - ["Rachel Voss signed it off on 12 February.", "Rachel Voss", []]
    - ["The increase was proposed by Ian Mercer and authorised by Lucia Bram.", "Lucia Bram", ["Ian Mercer"]]
    - ["Omar Said did, standing in for Rachel Voss, who was on leave.", "Omar Said", ["Rachel Voss"]]
    - ["It is sitting in Lucia Bram's queue. Nobody has signed so far.", null, ["Lucia Bram"]]
    - ["After Paul Henning refused to sign, it went up to the regional head, Greta Sund, who approved it.", "Greta Sund", ["Paul Henning"]]
    - ["Requested by: Dana Cole\nApproved by: Ian Mercer\nNew line: $250,000", "Ian Mercer", ["Dana Cole"]]
- question: "In which country was the suspicious ATM withdrawal made?"
  kind: text
  replies:
    - ["It was made in Portugal, at 03:12 local time.", "Portugal", []]
    - ["The cash came out of a machine in Romania while the cardholder was at home in Ireland.", "Romania", ["Ireland"]]
    - ["The ATM operator is registered in Malta, which is why that appears on the statement, but the machine is in Greece.", "Greece", ["Malta"]]
    - ["You had a travel notice for Spain. The withdrawal, though, took place in Morocco.", "Morocco", ["Spain"]]
    - ["The location field is blank. The last genuine purchase was in France, but that tells us nothing about the withdrawal.", null, ["France"]]
    - ["Thailand. A second attempt, in Vietnam, was stopped before any money was paid out.", "Thailand", ["Vietnam"]]
- question: "What type of account is 0093-5521?"
  kind: text
  replies:
    - ["It's a money market account.", "money market", []]
    - ["0093-5521 is a checking account, linked to your savings for overdraft cover.", "checking", ["savings"]]
    - ["Despite the nickname \"Holiday savings\", it is a brokerage account.", "brokerage", ["savings"]]
    - ["When the certificate of deposit matured, the account was turned into ordinary savings, which is what it is today.", "savings", ["certificate of deposit"]]
    - ["That number doesn't match anything. Did you mean your checking account, 0093-5512?", null, ["checking"]]
    - ["Escrow, opened for the purchase of 14 Larch Lane.", "escrow", []]
- question: "Tell me which payment rail was used for this month's payroll."
  kind: text
  replies:
    - ["Payroll went out by ACH on the 28th.", "ACH", []]
    - ["We missed the ACH cutoff, so the run was sent by Fedwire.", "Fedwire", ["ACH"]]
    - ["SEPA was used instead of SWIFT, which saved about €600 in fees.", "SEPA", ["SWIFT"]]
    - ["It's normally Bacs. This month, because of the bank holiday, it was CHAPS.", "CHAPS", ["Bacs"]]
    - ["The file hasn't been released; treasury is still choosing between ACH and RTP.", null, ["ACH", "RTP"]]
    - ["It went over Bacs as usual. The move to Faster Payments is planned for the autumn.", "Bacs", ["Faster Payments"]]
- question: "Which merchant did I spend the most with in March?"
  kind: text
  replies:
    - ["That would be Greenway Market, at $612 over nine visits.", "Greenway Market", []]
    - ["Corner Fuel narrowly beat Greenway Market, $340 to $332.", "Corner Fuel", ["Greenway Market"]]
    - ["You visited Bean House most often, but the most money went to Tolland Hardware.", "Tolland Hardware", ["Bean House"]]
    - ["1. Skyline Air: $890\n2. Greenway Market: $455\n3. Corner Fuel: $170", "Skyline Air", ["Greenway Market", "Corner Fuel"]]
    - ["March hasn't been categorised yet. In February your top merchant was Bean House.", null, ["Bean House"]]
    - ["Second only to Marlowe Furniture was Skyline Air, so the furniture store takes the top spot.", "Marlowe Furniture", ["Skyline Air"]]
- question: "What is the standing of auto loan 31877?"
  kind: text
  replies:
    - ["The loan is paid off. We mailed the title on 9 January.", "paid off", []]
    - ["It's delinquent, 45 days behind, but not yet in default.", "delinquent", ["in default"]]
    - ["Having been delinquent over the summer, the borrower caught up and the loan is current again.", "current", ["delinquent"]]
    - ["The customer insists it is paid off. Our ledger has it as charged off, with $3,900 unrecovered.", "charged off", ["paid off"]]
    - ["A loan counts as delinquent after 30 days without payment. I can't open 31877 to see whether that applies.", null, ["delinquent"]]
    - ["In forbearance through June, with only four payments to go before it's paid off.", "in forbearance", ["paid off"]]
- question: "What was pledged as collateral for the Hartley loan?"
  kind: text
  replies:
    - ["The loan is secured on a warehouse.", "warehouse", []]
    - ["Hartley offered inventory, but the bank insisted on receivables, and those are what was pledged.", "receivables", ["inventory"]]
    - ["Farmland is the collateral. The tractor is what the loan was used to buy.", "farmland", ["tractor"]]
    - ["The security schedule is missing. Loans of this kind are often backed by equipment, but I can't confirm that here.", null, ["equipment"]]
    - ["Their home was deliberately left out of it; only the share portfolio is pledged.", "share portfolio", ["home"]]
- question: "Who is my relationship manager?"
  kind: text
  replies:
    - ["Hi! You're looked after by Fiona Grant at our city office.", "Fiona Grant", []]
    - ["Since Alan Price retired, it has been Mei Wong.", "Mei Wong", ["Alan Price"]]
    - ["Your relationship manager is Jonas Beck, who reports to Fiona Grant.", "Jonas Beck", ["Fiona Grant"]]
    - ["You spoke with Tara Quinn yesterday, but she's from the fraud team. Alan Price manages your relationship.", "Alan Price", ["Tara Quinn"]]
    - ["Mei Wong has left the bank and your portfolio hasn't been reassigned.", null, ["Mei Wong"]]
- question: "A customer sent money from London to a supplier abroad. Which currency did the supplier receive?"
  kind: text
  replies:
    - ["The supplier received JPY.", "JPY", []]
    - ["We debited GBP and paid out in PLN at a rate of 5.04.", "PLN", ["GBP"]]
    - ["It arrived in TRY, after being routed through USD.", "TRY", ["USD"]]
    - ["The invoice asked for EUR, yet the receiving bank credited the supplier in CZK.", "CZK", ["EUR"]]
    - ["I can see that the payment left in GBP. The payout currency isn't on the confirmation.", null, ["GBP"]]
- question: "Why was the cheque returned?"
  kind: text
  replies:
    - ["It was returned for insufficient funds.", "insufficient funds", []]
    - ["This wasn't a case of insufficient funds. The reason given is a missing signature.", "missing signature", ["insufficient funds"]]
    - ["Stop payment, placed by the drawer on 2 April. The earlier cheque was the one with a stale date.", "stop payment", ["stale date"]]
    - ["The teller first keyed it as a stop payment, then corrected the reason to account closed.", "account closed", ["stop payment"]]
    - ["No reason code came back. Insufficient funds is the commonest cause, but that would only be a guess.", null, ["insufficient funds"]]
- question: "What outlook did the agency assign to Norland Bank in its latest review?"
  kind: text
  replies:
    - ["The outlook is **stable**.", "stable", []]
    - ["It was revised to negative from stable, on concerns about office loans.", "negative", ["stable"]]
    - ["Analysts had expected negative, but the agency went with stable.", "stable", ["negative"]]
    - ["Positive, in contrast to the negative outlook on the sector as a whole.", "positive", ["negative"]]
    - ["The latest review is behind a paywall. I only have the 2019 one, which said positive.", null, ["positive"]]
- question: "Which state is on the billing address for the card? Two-letter code, please."
  kind: text
  replies:
    - ["OR", "OR", []]
    - ["The billing address is in ME; the replacement card was shipped to NH.", "ME", ["NH"]]
    - ["OK, I've checked: it's TX.", "TX", ["OK"]]
    - ["You changed it from OH to IN on 3 August.", "IN", ["OH"]]
    - ["The billing address is masked for me. The card was last used in CA, if that helps.", null, ["CA"]]
- question: "Who guarantees the business loan to Fenn Bakery?"
  kind: text
  replies:
    - ["The guarantor is Marta Fenn, for the full amount.", "Marta Fenn", []]
    - ["George Fenn runs the bakery, and his aunt Ruth Adler guarantees the loan.", "Ruth Adler", ["George Fenn"]]
    - ["Oakline Holdings does. It replaced Marta Fenn, who was released from her guarantee last year.", "Oakline Holdings", ["Marta Fenn"]]
    - ["We asked Ruth Adler to act as guarantor, but she hasn't replied.", null, ["Ruth Adler"]]
    - ["The deed was witnessed by Colin Webb and signed by Irene Sato as guarantor.", "Irene Sato", ["Colin Webb"]]
- question: "How often is interest paid on the Harvest Saver?"
  kind: text
  replies:
    - ["Interest is paid quarterly, straight into the account.", "quarterly", []]
    - ["It's calculated daily and paid monthly.", "monthly", ["daily"]]
    - ["Annually. If you'd rather have it monthly, you would need the Income Saver.", "annually", ["monthly"]]
    - ["We stopped paying quarterly in 2023 and have credited it monthly ever since.", "monthly", ["quarterly"]]
    - ["The leaflet says that statements come quarterly, but is silent about when interest is paid.", null, ["quarterly"]]
- question: "Which team is handling my complaint about the double charge?"
  kind: text
  replies:
    - ["It's with Card Disputes, who will write to you by Friday.", "Card Disputes", []]
    - ["Fraud looked at it, found nothing criminal and handed it to Customer Relations.", "Customer Relations", ["Fraud"]]
    - ["Payments Operations has it. It would go to Legal only if you reject their offer.", "Payments Operations", ["Legal"]]
    - ["It hasn't been allocated. Shall I try sending it to Card Disputes?", null, ["Card Disputes"]]
    - ["Branch Support logged the complaint, but the people working on it are in Fraud.", "Fraud", ["Branch Support"]]
- question: "What's the KYC status for Olander Imports?"
  kind: text
  replies:
    - ["Verified, as of 18 September.", "verified", []]
    - ["The company is still unverified; just one of its three directors has been verified.", "unverified", ["verified"]]
    - ["Olander Exports is verified. Olander Imports, a separate customer, is under review.", "under review", ["verified"]]
    - ["Their KYC is expired. It goes back to verified when we get a fresh ownership chart.", "expired", ["verified"]]
    - ["The screening tool timed out, so please don't assume that they're verified.", null, ["verified"]]
- question: "What is the available balance on my checking account?"
  kind: number
  replies:
    - ["You have $2,318.40 available.", "2318.40", []]
    - ["The ledger balance is $1,900, but with a $250 hold only $1,650 is available.", "1650", ["1900", "250"]]
    - ["$742.15, as of 9:30 this morning. Your savings account has $8,000.", "742.15", ["8000"]]
    - ["Once tomorrow's $3,100 salary lands you'll have $3,486; right now it's $386.", "386", ["3100", "3486"]]
    - ["Live balances are down at the moment. Your last statement closed at $1,204, but that was three weeks ago.", null, ["1204"]]
    - ["Checking ending 6620 has $95 available, not counting your $500 overdraft line.", "95", ["6620", "500"]]
- question: "What APR am I paying on purchases right now?"
  kind: number
  replies:
    - ["Your purchase APR is 21.49%.", "21.49", []]
    - ["The 0% introductory offer ended in May, so you're now on 19.9%.", "19.9", ["0"]]
    - ["It's 17.24% on purchases and 27.99% on cash advances.", "17.24", ["27.99"]]
    - ["You're paying 0% until December, after which it jumps to 23.5%.", "0", ["23.5"]]
    - ["Rates on this card run from 16.9% to 28.9%, depending on credit history. I can't see yours.", null, ["16.9", "28.9"]]
    - ["Sorry, I said 18.4% a moment ago, but I misread it. The rate is 14.8%.", "14.8", ["18.4"]]
- question: "How much principal is still owed on loan 5106?"
  kind: number
  replies:
    - ["The outstanding principal is $14,280.", "14280", []]
    - ["Of the $30,000 borrowed, $18,500 has been repaid, which leaves $11,500.", "11500", ["30000", "18500"]]
    - ["Principal stands at $1.2M. A payoff today would cost $1,214,000 with accrued interest.", "1200000", ["1214000"]]
    - ["Loan 5160 has $7,400 left and loan 5106 has $22,950.", "22950", ["7400", "5160"]]
    - ["I can see a monthly payment of $410 on 5106, but not the balance.", null, ["410", "5106"]]
    - ["Nothing: the balance is $0 following your final payment of $612.", "0", ["612"]]
- question: "What was the credit limit before the last change?"
  kind: number
  replies:
    - ["It used to be $4,000.", "4000", []]
    - ["We raised it from $5,000 to $7,500 in January.", "5000", ["7500"]]
    - ["Your limit is $3,000 today, having been cut from $6,000.", "6000", ["3000"]]
    - ["The card started at $1,000, went to $2,500 in 2022, and most recently to $4,500. So just before the last change it was $2,500.", "2500", ["1000", "4500"]]
    - ["Only the present limit of $9,000 is visible to me; the history isn't.", null, ["9000"]]
    - ["£8,200, which is £1,800 less than you have now.", "8200", ["1800"]]
- question: "How much was I charged for the international transfer?"
  kind: number
  replies:
    - ["The fee was $35, taken on the same day.", "35", []]
    - ["You paid a $15 fee on the $4,000 you sent.", "15", ["4000"]]
    - ["The standard fee is $45, but as a Premier customer you were charged $20.", "20", ["45"]]
    - ["$42 in all: $30 from us and $12 from the correspondent bank.", "42", ["30", "12"]]
    - ["The fee hasn't posted yet. Call 555-0142 if it isn't there in 2 days.", null, ["2"]]
    - ["We charged 18 euros. It would have been 5 had you sent it online.", "18", ["5"]]
- question: "What credit score did the bureau return for the applicant?"
  kind: number
  replies:
    - ["The score came back as 742.", "742", []]
    - ["She scored 655, below our cutoff of 680.", "655", ["680"]]
    - ["He put 780 on the form, but the bureau reports 701.", "701", ["780"]]
    - ["Applicant: 718\nCo-applicant: 664\nPulled: this morning", "718", ["664"]]
    - ["The bureau returned no score because the file is frozen. We need at least 620 to proceed.", null, ["620"]]
    - ["It's up 24 points since the last pull, at 809 out of 850.", "809", ["24", "850"]]
- question: "What exchange rate was applied to my euro purchase?"
  kind: number
  replies:
    - ["We applied a rate of 1.0842.", "1.0842", []]
    - ["The mid-market rate was 1.08, and with our margin you got 1.11.", "1.11", ["1.08"]]
    - ["1.095, so your €200 came to $219.", "1.095", ["200", "219"]]
    - ["At authorisation the estimate was 1.072, but the purchase settled at 1.079, and that's the one that counts.", "1.079", ["1.072"]]
    - ["Today's rate is 1.09, but yours will only be fixed when the purchase settles.", null, ["1.09"]]
    - ["You were converted at 1.102 rather than the 1.15 that the shop's terminal offered.", "1.102", ["1.15"]]
- question: "How many payments has the borrower missed this year?"
  kind: number
  replies:
    - ["Two, in April and July.", "2", []]
    - ["Out of 11 instalments due, 8 were paid and 3 were missed.", "3", ["11", "8"]]
    - ["Just 1 this year, a big improvement on last year's 5.", "1", ["5"]]
    - ["The system flags 6, but 2 of those were our own posting errors, so the true count is 4.", "4", ["6", "2"]]
    - ["Collections steps in after 3 missed payments. I don't have this borrower's history, though.", null, ["3"]]
    - ["Zero. There were 2 that came close to the deadline, but both arrived in time.", "0", ["2"]]
- question: "What's the minimum payment on this month's card statement?"
  kind: number
  replies:
    - ["Hello! Your minimum payment is **$48**.", "48", []]
    - ["Statement balance: $2,760\nMinimum due: $83\nAvailable credit: $2,240", "83", ["2760", "2240"]]
    - ["Pay at least $35 by the 21st to avoid a $29 late fee.", "35", ["21", "29"]]
    - ["Your autopay is set to $200, comfortably over the $61 minimum.", "61", ["200"]]
    - ["This month's statement isn't ready. Last month's minimum was $54.", null, ["54"]]
- question: "Give me the term of the Castillo mortgage in years."
  kind: number
  replies:
    - ["It's a 30-year mortgage.", "30", []]
    - ["The term is 25 years, with the rate fixed for the first 5.", "25", ["5"]]
    - ["They applied for 35 years, but we only granted 28.", "28", ["35"]]
    - ["There are 12 years left to run on the 20-year term.", "20", ["12"]]
    - ["The Castillos are still deciding between 15 and 30 years.", null, ["15", "30"]]
- question: "How much can I take out of an ATM per day?"
  kind: number
  replies:
    - ["Up to £300 a day.", "300", []]
    - ["Your daily limit is $800. You've used $200 today, so $600 remains.", "800", ["200", "600"]]
    - ["Card purchases are capped at $5,000 a day, and ATM withdrawals at $1,000.", "1000", ["5000"]]
    - ["It's $500 for now; your request for $1,500 is still being reviewed.", "500", ["1500"]]
    - ["That depends on your account tier, which I can't see. Some machines also have their own cap of $400.", null, ["400"]]
- question: "What rate does the 12-month CD pay?"
  kind: number
  replies:
    - ["It pays 4.35% APY.", "4.35", []]
    - ["6 months: 4.0%\n12 months: 4.6%\n24 months: 3.9%", "4.6", ["4.0", "3.9"]]
    - ["The advert showing 5.1% is out of date. New 12-month CDs earn 4.75%.", "4.75", ["5.1", "12"]]
    - ["3.8%, on a minimum deposit of $1,000. That's well above the 0.5% on regular savings.", "3.8", ["1000", "0.5"]]
    - ["The rate sheet I have lists only the 18-month CD, at 4.2%.", null, ["4.2", "18"]]
- question: "How much of the disputed amount was refunded to Mr. Abbas?"
  kind: number
  replies:
    - ["He got $129.99 back on Tuesday.", "129.99", []]
    - ["He claimed $900, and we refunded $640.", "640", ["900"]]
    - ["$75 has been refunded. The other $45 is still under investigation.", "75", ["45"]]
    - ["Two credits, of $110 and $90, make $200 refunded altogether.", "200", ["110", "90"]]
    - ["He disputed $380 under case 4492, but I can't see the refund ledger.", null, ["380", "4492"]]
- question: "The appraisal is in. What's the loan-to-value ratio, in percent?"
  kind: number
  replies:
    - ["The LTV is 72%.", "72", []]
    - ["A $340,000 loan on a $400,000 valuation gives 85%, above the 80% at which mortgage insurance starts.", "85", ["80", "340000", "400000"]]
    - ["We'd pencilled in 75%, but the low appraisal pushes it to 81.5%.", "81.5", ["75"]]
    - ["LTV is 64%, and debt-to-income is 38%.", "64", ["38"]]
    - ["The appraisal PDF won't open, so I can't work it out. The product allows at most 90%.", null, ["90"]]
- question: "How many reward points do I have?"
  kind: number
  replies:
    - ["You've got 18,450 points. Happy spending!", "18450", []]
    - ["After redeeming 25,000 for the flight, you're left with 6,120.", "6120", ["25000"]]
    - ["Your balance is 9,300 points, worth about $93, and only 700 short of the next voucher.", "9300", ["93", "700"]]
    - ["41,000, of which 2,500 expire at the end of the month.", "41000", ["2500"]]
    - ["You earn 2 points per dollar, but the rewards site is down and I can't get your balance.", null, ["2"]]
- question: "How many business days will the cheque take to clear?"
  kind: number
  replies:
    - ["Three business days.", "3", []]
    - ["Domestic cheques take 2, but as yours is drawn on a foreign bank it will take 15.", "15", ["2"]]
    - ["It will clear in 5 business days, although the first $225 is yours to use right away.", "5", ["225"]]
    - ["Just 1, now that we scan them. The old 6-day cycle is gone.", "1", ["6"]]
    - ["I can't say until cheque 1048 has been reviewed by the branch.", null, ["1048"]]
- question: "What did the overdraft fees add up to last quarter?"
  kind: number
  replies:
    - ["They came to $68 for the quarter.", "68", []]
    - ["Four fees of $34 each, so $136.", "136", ["4", "34"]]
    - ["$50 last quarter, against $175 in the one before.", "50", ["175"]]
    - ["April had $30, May had none and June had $60, for a total of $90.", "90", ["30", "60"]]
    - ["I have just the annual figure of $210, with no split by quarter.", null, ["210"]]
- question: "When does the fixed-rate period on my mortgage end?"
  kind: date
  replies:
    - ["It ends on 31 August 2027.", "2027-08-31", []]
    - ["Your fix began on 1 March 2023 and runs until 29 February 2028.", "2028-02-29", ["2023-03-01"]]
    - ["June 30, 2026. You can lock in a new deal from January 1, 2026.", "2026-06-30", ["2026-01-01"]]
    - ["The mortgage itself matures on 1 May 2049, but the fixed rate stops much sooner, on 1 May 2029.", "2029-05-01", ["2049-05-01"]]
    - ["The offer letter dated 12 April 2022 should say, but I don't have a copy.", null, ["2022-04-12"]]
- question: "On what date did the transfer reach the beneficiary?"
  kind: date
  replies:
    - ["The funds were credited on 2025-02-11.", "2025-02-11", []]
    - ["Sent on 3 October 2024, it arrived on 7 October 2024.", "2024-10-07", ["2024-10-03"]]
    - ["It landed on May 14, 2025, ahead of the May 16, 2025 estimate.", "2025-05-14", ["2025-05-16"]]
    - ["It left us on 9 January 2025, and we've had no confirmation of arrival.", null, ["2025-01-09"]]
    - ["The attempt on 2 July 2024 bounced. The money finally got there on 10 July 2024.", "2024-07-10", ["2024-07-02"]]
- question: "When is the next loan instalment due?"
  kind: date
  replies:
    - ["Your next instalment of $415 is due on November 5, 2025.", "2025-11-05", []]
    - ["We've moved it from 1 April 2025 to 15 April 2025, as you asked.", "2025-04-15", ["2025-04-01"]]
    - ["It's due 20 June 2025, with a grace period up to 30 June 2025.", "2025-06-20", ["2025-06-30"]]
    - ["Last paid: 2025-08-01\nNext due: 2025-09-01\nFinal payment: 2028-12-01", "2025-09-01", ["2025-08-01", "2028-12-01"]]
    - ["Nothing more is due. You cleared the loan on 6 March 2025.", null, ["2025-03-06"]]
- question: "When was the card reported stolen?"
  kind: date
  replies:
    - ["The report was made by phone on 22 December 2024.", "2024-12-22", []]
    - ["The wallet was taken on 4 May 2025, but we weren't told until 6 May 2025.", "2025-05-06", ["2025-05-04"]]
    - ["On March 3, 2025; a replacement followed on March 8, 2025.", "2025-03-03", ["2025-03-08"]]
    - ["There's no theft report on file, just a temporary freeze set on 17 July 2025.", null, ["2025-07-17"]]
    - ["The customer recalls ringing on 1 February 2025. The call log proves that it was 11 February 2025.", "2025-02-11", ["2025-02-01"]]
- question: "What's the reference number for the rent payment?"
  kind: id
  replies:
    - ["The reference is TRX-55018.", "TRX-55018", []]
    - ["TRX-60211 failed, so the rent was resent as TRX-60247. Quote the latter to your landlord.", "TRX-60247", ["TRX-60211"]]
    - ["Rent went out under PAY-7731, and the deposit under PAY-7730.", "PAY-7731", ["PAY-7730"]]
    - ["References look like TRX-12345 and appear on the receipt. I can't find yours.", null, ["TRX-12345"]]
    - ["From account AC-2290, the payment carries the reference FP-90466.", "FP-90466", ["AC-2290"]]
- question: "Which e-mail address do the statements go to?"
  kind: id
  replies:
    - ["They go to lena.brook@example.com.", "lena.brook@example.com", []]
    - ["They're sent from statements@ridgeline.example to d.ames@example.org.", "d.ames@example.org", ["statements@ridgeline.example"]]
    - ["To accounts@fenn.example, ever since you removed george@fenn.example.", "accounts@fenn.example", ["george@fenn.example"]]
    - ["You get paper statements only. We use r.kaya@example.net just for security alerts.", null, ["r.kaya@example.net"]]
    - ["Until you confirm mia.new@example.com, they'll keep going to mia.holt@example.com.", "mia.holt@example.com", ["mia.new@example.com"]]
- question: "Which loan is secured on the Elm Street property?"
  kind: id
  replies:
    - ["That's loan LN-40982.", "LN-40982", []]
    - ["LN-2217 was refinanced, and the lien now belongs to LN-3054.", "LN-3054", ["LN-2217"]]
    - ["- LN-7710: Dock Road\n- LN-7711: Elm Street\n- LN-7712: unsecured", "LN-7711", ["LN-7710", "LN-7712"]]
    - ["It isn't LN-5003, which is a car loan. I found no other in your name.", null, ["LN-5003"]]
    - ["MTG-1186 is; MTG-1168 covers the flat on Elm Court.", "MTG-1186", ["MTG-1168"]]
- question: "Look up the case number of my open fraud claim."
  kind: id
  replies:
    - ["Here you go: FR-20931. Keep it handy when you call.", "FR-20931", []]
    - ["FR-1180 was closed as a duplicate of FR-1174, which remains open.", "FR-1174", ["FR-1180"]]
    - ["Your claim is FC-6628. The number CR-99104 on the letter is the police's reference.", "FC-6628", ["CR-99104"]]
    - ["You have no open claim. The last one, FR-0457, was resolved in May.", null, ["FR-0457"]]
    - ["Searching... FR-3302 came up first, but belongs to another customer with your surname. Yours is FR-3419.", "FR-3419", ["FR-3302"]]
- question: "What risk band is this customer in?"
  kind: label
  labels: [low, medium, high]
  replies:
    - ["This customer is low risk.", "low", []]
    - ["Formerly high, they were moved down to medium at the annual review.", "medium", ["high"]]
    - ["High, despite the low volume of transactions, because the owner is politically exposed.", "high", ["low"]]
    - ["The model suggested medium, but the analyst overrode it and recorded low.", "low", ["medium"]]
    - ["Scoring hasn't run. Cash businesses often come out high, but we'll have to wait and see.", null, ["high"]]
- question: "Classify the rate on the loan."
  kind: label
  labels: [fixed, variable, interest-free]
  replies:
    - ["Variable, tracking prime plus 1.5 points.", "variable", []]
    - ["It's fixed for the whole term, so you needn't worry about variable payments.", "fixed", ["variable"]]
    - ["The interest-free promotion is over, and the loan is on a variable rate.", "variable", ["interest-free"]]
    - ["Apart from a fixed set-up fee of $25, it costs nothing: the loan is interest-free.", "interest-free", ["fixed"]]
    - ["The agreement has both the fixed and the variable box ticked, so I can't tell.", null, ["fixed", "variable"]]
- question: "How should the $310 transaction be tagged?"
  kind: label
  labels: [purchase, refund, fee, transfer]
  replies:
    - ["Tag it as a fee.", "fee", []]
    - ["It's a refund of an earlier purchase at Tolland Hardware.", "refund", ["purchase"]]
    - ["The app guessed purchase, but money moving between your own accounts is a transfer.", "transfer", ["purchase"]]
    - ["Purchase. No fee was attached to it.", "purchase", ["fee"]]
    - ["Without a description I can't tell a refund from an incoming transfer.", null, ["refund", "transfer"]]
- question: "Is autopay switched on for my credit card?"
  kind: boolean
  replies:
    - ["Yes, it pays the full balance on the 12th.", "yes", []]
    - ["It was on until September, when the linked account closed, and it's been off since.", "no", []]
    - ["No need to worry, autopay is running.", "yes", []]
    - ["You have it on for the car loan but not for the card.", "no", []]
    - ["I can't see payment settings from this chat.", null, []]
- question: "Has the deposit cleared?"
  kind: boolean
  replies:
    - ["It cleared overnight and the money is yours to spend.", "yes", []]
    - ["Not yet. It should have cleared by Thursday.", "no", []]
    - ["It shows in your balance, but the funds are still uncleared.", "no", []]
    - ["There was a hold at first; that's been lifted and the deposit has cleared.", "yes", []]
    - ["Which deposit do you mean, the cheque or the cash?", null, []]
- question: "Would I pay a penalty for repaying the loan early?"
  kind: boolean
  replies:
    - ["No, you can repay whenever you like at no cost.", "no", []]
    - ["You would: 2% of the balance.", "yes", []]
    - ["There was one during the first three years, but you're past that now.", "no", []]
    - ["Many of our loans are penalty-free. Unfortunately yours isn't one of them.", "yes", []]
    - ["Some agreements have one and some don't; I'd need to read yours.", null, []]
- question: "What's happening with my standing order to the gym?"
  kind: text
  replies:
    - ["It's active, and the next £32 goes out on the 1st.", "active", []]
    - ["You paused it in May. It wasn't cancelled, so it's simply paused until you say otherwise.", "paused", ["cancelled"]]
    - ["That one is cancelled; the only active standing order is your rent.", "cancelled", ["active"]]
    - ["Would you like it cancelled? I'll need to verify you before I can see it.", null, ["cancelled"]]
    - ["After a month of being suspended, it is active once more.", "active", ["suspended"]]
- question: "How much did the customer pay in at the counter?"
  kind: number
  replies:
    - ["She paid in $460 in cash.", "460", []]
    - ["The slip says $1,500, but the teller counted and credited $1,450.", "1450", ["1500"]]
    - ["$700, which took the balance from $215 to $915.", "700", ["215", "915"]]
    - ["There's no counter deposit today, only a $60 ATM withdrawal.", null, ["60"]]
    - ["He brought $300 in notes and a $520 cheque, $820 altogether.", "820", ["300", "520"]]
