# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of mortgage application 20841?"
  kind: text
  replies:
    - ["Mortgage application 20841 was approved on Tuesday.", "approved", []]
    - ["Application 20841 is pre-approved and cannot be approved until the valuation is in.", "pre-approved", ["approved"]]
    - ["Application 20841 was declined in May but was approved on appeal.", "approved", ["declined"]]
    - ["The broker said it was approved, but application 20841 is still in underwriting.", "in underwriting", ["approved"]]
    - ["I searched the declined applications for 20841 and found nothing.", null, ["declined"]]
    - ["Application 20841 was withdrawn, and the couple's new application, 20902, is under review.", "withdrawn", ["under review"]]
- question: "Who is the guarantor on loan 6673?"
  kind: text
  replies:
    - ["The guarantor on loan 6673 is Harold Finch.", "Harold Finch", []]
    - ["Loan 6673 was taken out by Amy Finch and is guaranteed by Rose Delaney.", "Rose Delaney", ["Amy Finch"]]
    - ["Stefan Wolny guarantees loan 6673 for the borrower, Marta Wolny.", "Stefan Wolny", ["Marta Wolny"]]
    - ["Harold Finch was released in 2024, and Grace Abara is now the guarantor.", "Grace Abara", ["Harold Finch"]]
    - ["Rose Delaney was proposed as guarantor but never signed.", null, ["Rose Delaney"]]
    - ["| Loan | Guarantor |\n|---|---|\n| 6673 | Grace Abara |\n| 6674 | Stefan Wolny |", "Grace Abara", ["Stefan Wolny"]]
- question: "What is the current credit rating of Tarrant Mills?"
  kind: text
  replies:
    - ["Tarrant Mills is rated BBB.", "BBB", []]
    - ["Tarrant Mills was downgraded from AA to A last quarter.", "A", ["AA"]]
    - ["Tarrant Mills is rated BB and could be raised to BBB if its debt falls.", "BB", ["BBB"]]
    - ["Its parent is rated AAA, but Tarrant Mills itself is rated AA.", "AA", ["AAA"]]
    - ["The BB rating was withdrawn, and I found no current rating for Tarrant Mills.", null, ["BB"]]
    - ["The rating is BBB-, one notch below BBB.", "BBB-", ["BBB"]]
- question: "What kind of rate does mortgage 4519 have?"
  kind: text
  replies:
    - ["Mortgage 4519 has a fixed rate.", "fixed", []]
    - ["Mortgage 4519 is fixed until 2028 and becomes variable after that.", "fixed", ["variable"]]
    - ["The fixed period has ended, so mortgage 4519 is now variable.", "variable", ["fixed"]]
    - ["Mortgage 4519 is on a tracker rate. Would you like to see our fixed offers?", "tracker", ["fixed"]]
    - ["The payments alone do not tell me whether mortgage 4519 is fixed or variable.", null, ["fixed", "variable"]]
    - ["Mortgage 4591 is variable, whereas mortgage 4519 is capped.", "capped", ["variable"]]
- question: "Which company services mortgage 77302?"
  kind: text
  replies:
    - ["Mortgage 77302 is serviced by Linwood Servicing.", "Linwood Servicing", []]
    - ["Mortgage 77302 was originated by Ashford Bank and is serviced by Keystone Home.", "Keystone Home", ["Ashford Bank"]]
    - ["Ashford Bank services mortgage 77302 on behalf of the owner, Redmont Capital.", "Ashford Bank", ["Redmont Capital"]]
    - ["Servicing will move to Keystone Home in July. Until then it is with Pinecrest Loans.", "Pinecrest Loans", ["Keystone Home"]]
    - ["Linwood Servicing has no record of mortgage 77302.", null, ["Linwood Servicing"]]
    - ["Pinecrest Loans services it, having taken over from Linwood Servicing.", "Pinecrest Loans", ["Linwood Servicing"]]
- question: "In which state is the property securing loan 3980?"
  kind: text
  replies:
    - ["The property securing loan 3980 is in OK.", "OK", []]
    - ["The borrower lives in NY, but the property is in ME.", "ME", ["NY"]]
    - ["The property is in OR, and the loan was booked at our CA office.", "OR", ["CA"]]
    - ["I first pulled loan 3890, which is in TX. The property for loan 3980 is in IN.", "IN", ["TX"]]
    - ["The lender is registered in DE. The property address is missing from the file.", null, ["DE"]]
    - ["Property state: HI\nMailing state: WA", "HI", ["WA"]]
- question: "I am reviewing the portfolio. How is loan 58126 classified at present?"
  kind: text
  replies:
    - ["Loan 58126 is classified as performing.", "performing", []]
    - ["Loan 58126 has been non-performing since the third missed payment.", "non-performing", ["performing"]]
    - ["Loan 58126 is delinquent but is not yet in default.", "delinquent", ["in default"]]
    - ["Loan 58126 was delinquent in the spring, and it is performing again.", "performing", ["delinquent"]]
    - ["Loans are classed as doubtful after 180 days. I cannot see the class of loan 58126.", null, ["doubtful"]]
    - ["- 58124: performing\n- 58125: doubtful\n- 58126: substandard", "substandard", ["performing", "doubtful"]]
- question: "Who is the primary borrower on mortgage 1247?"
  kind: text
  replies:
    - ["The primary borrower on mortgage 1247 is Elena Costa.", "Elena Costa", []]
    - ["David Hurst is the primary borrower, with Elena Costa as co-borrower.", "David Hurst", ["Elena Costa"]]
    - ["Although David Hurst makes the payments, the primary borrower is Naomi Pell.", "Naomi Pell", ["David Hurst"]]
    - ["Mortgage 1247 was assumed by Idris Bello from Naomi Pell.", "Idris Bello", ["Naomi Pell"]]
    - ["Idris Bello witnessed the deed, but the borrowers' names are redacted.", null, ["Idris Bello"]]
    - ["Co-borrower: Naomi Pell\nPrimary borrower: Elena Costa", "Elena Costa", ["Naomi Pell"]]
- question: "What rating did Corvin Shipping have when the loan was made?"
  kind: text
  replies:
    - ["Corvin Shipping was rated AA when the loan was made.", "AA", []]
    - ["Corvin Shipping has slipped from BBB at signing to B today.", "BBB", ["B"]]
    - ["It is rated A now, but it was BB when the loan was made.", "BB", ["A"]]
    - ["The policy called for BBB, but Corvin Shipping was only B at the time.", "B", ["BBB"]]
    - ["Today's rating is CCC. I have no history going back to the loan date.", null, ["CCC"]]
    - ["At origination it was AAA, and the cut to AA came two years later.", "AAA", ["AA"]]
- question: "Who underwrote application 9364?"
  kind: text
  replies:
    - ["Application 9364 was underwritten by Celia Marsh.", "Celia Marsh", []]
    - ["Tom Ridley took the application, and Anil Kapoor underwrote it.", "Anil Kapoor", ["Tom Ridley"]]
    - ["Joy Nakamura underwrote it, and Anil Kapoor did the quality check.", "Joy Nakamura", ["Anil Kapoor"]]
    - ["Celia Marsh had a conflict of interest, so Tom Ridley underwrote application 9364.", "Tom Ridley", ["Celia Marsh"]]
    - ["I will ask Joy Nakamura who underwrote application 9364.", null, ["Joy Nakamura"]]
    - ["It was Anil Kapoor, not Celia Marsh as the cover sheet says.", "Anil Kapoor", ["Celia Marsh"]]
- question: "What is the purpose of loan 7158?"
  kind: text
  replies:
    - ["The purpose of loan 7158 is debt consolidation.", "debt consolidation", []]
    - ["Loan 7158 is a refinance and not a purchase.", "refinance", ["purchase"]]
    - ["It was keyed in as refinance, but the purpose was corrected to home improvement.", "home improvement", ["refinance"]]
    - ["Loan 7158 is for construction. The land purchase was financed by loan 7102.", "construction", ["purchase"]]
    - ["The purpose is blank on loan 7158. Is it a refinance?", null, ["refinance"]]
    - ["The earlier loan was for home improvement, and loan 7158 is for a purchase.", "purchase", ["home improvement"]]
- question: "Which lender offered the lowest rate for case 486?"
  kind: text
  replies:
    - ["Norbury Bank offered the lowest rate for case 486.", "Norbury Bank", []]
    - ["Hale Mutual offered the lowest rate, beating Norbury Bank by a small margin.", "Hale Mutual", ["Norbury Bank"]]
    - ["Hale Mutual had the lowest fee, but Stanway Credit had the lowest rate.", "Stanway Credit", ["Hale Mutual"]]
    - ["Offers:\n- Norbury Bank: 5.4%\n- Stanway Credit: 5.2%\n- Ferris Savings: 4.9%\nThe lowest is from Ferris Savings.", "Ferris Savings", ["Norbury Bank", "Stanway Credit"]]
    - ["I have asked Ferris Savings and Hale Mutual for rates, and neither has replied.", null, ["Ferris Savings", "Hale Mutual"]]
    - ["Stanway Credit was lowest. Do you want me to ask Norbury Bank to match it?", "Stanway Credit", ["Norbury Bank"]]
- question: "What is the status of the rate lock on file 8025?"
  kind: text
  replies:
    - ["The rate lock on file 8025 is active.", "active", []]
    - ["The lock on file 8025 was active through Friday and has now expired.", "expired", ["active"]]
    - ["The lock on file 8025 was extended, so it has not expired.", "extended", ["expired"]]
    - ["The lock has been requested and is waiting to be confirmed.", "requested", ["confirmed"]]
    - ["If the lock has expired, a fee applies, but I cannot open file 8025 to check.", null, ["expired"]]
    - ["File 8052 has an active lock. The lock on file 8025 was cancelled.", "cancelled", ["active"]]
- question: "What asset secures loan 2736?"
  kind: text
  replies:
    - ["Loan 2736 is secured by a warehouse.", "warehouse", []]
    - ["Loan 2736 paid for machinery and is secured by farmland.", "farmland", ["machinery"]]
    - ["The security is an office building, substituted for the warehouse last year.", "office building", ["warehouse"]]
    - ["The borrower offered inventory, but the bank took the machinery as security instead.", "machinery", ["inventory"]]
    - ["The borrower owns farmland, but the security schedule for loan 2736 is missing.", null, ["farmland"]]
    - ["Inventory secures loan 2736, and the office building secures loan 2737.", "Inventory", ["office building"]]
- question: "Which index is the rate on facility 610 tied to?"
  kind: text
  replies:
    - ["The rate on facility 610 is tied to SOFR.", "SOFR", []]
    - ["Facility 610 moved from LIBOR to SONIA in 2021.", "SONIA", ["LIBOR"]]
    - ["It is tied to Prime, with SOFR named only as a fallback.", "Prime", ["SOFR"]]
    - ["The term sheet mentioned SONIA, but the signed facility uses EURIBOR.", "EURIBOR", ["SONIA"]]
    - ["LIBOR no longer applies to facility 610, and I cannot find the amendment naming its replacement.", null, ["LIBOR"]]
    - ["Facility 610 follows EURIBOR, while facility 611 follows Prime.", "EURIBOR", ["Prime"]]
- question: "Which firm valued the property for mortgage 5093?"
  kind: text
  replies:
    - ["The property was valued by Garrick Surveyors.", "Garrick Surveyors", []]
    - ["Garrick Surveyors was booked but cancelled, and Lowell Appraisal carried out the valuation.", "Lowell Appraisal", ["Garrick Surveyors"]]
    - ["Moss Valuers valued the property for Norbury Bank.", "Moss Valuers", ["Norbury Bank"]]
    - ["The house was marketed by Dean Estates and valued by Upton Partners.", "Upton Partners", ["Dean Estates"]]
    - ["Moss Valuers is on our panel, but no valuation is filed for mortgage 5093.", null, ["Moss Valuers"]]
    - ["Lowell Appraisal valued it. I can order a second opinion from Upton Partners.", "Lowell Appraisal", ["Upton Partners"]]
- question: "Did the March payment on loan 4402 go through? Give me its status."
  kind: text
  replies:
    - ["The March payment on loan 4402 is posted.", "posted", []]
    - ["The March payment was posted on the 1st and reversed on the 4th.", "reversed", ["posted"]]
    - ["The March payment is pending and should be posted tomorrow.", "pending", ["posted"]]
    - ["| Month | Status |\n|---|---|\n| February | Posted |\n| March | Missed |\n| April | Scheduled |", "Missed", ["Posted", "Scheduled"]]
    - ["The February payment was posted. The March data has not been loaded.", null, ["posted"]]
    - ["The March payment was not missed; it was deferred by agreement.", "deferred", ["missed"]]
- question: "In which currency is facility 3317 denominated?"
  kind: text
  replies:
    - ["Facility 3317 is denominated in EUR.", "EUR", []]
    - ["Facility 3317 was converted from CHF to PLN.", "PLN", ["CHF"]]
    - ["It is denominated in USD, although the borrower earns in MXN.", "USD", ["MXN"]]
    - ["The guarantee is in GBP, but the facility itself is in NOK.", "NOK", ["GBP"]]
    - ["The report converts everything to USD and hides the currency of facility 3317.", null, ["USD"]]
    - ["Facility 3317 is a 5 million CAD term loan.", "CAD", []]
- question: "What outlook does the agency give Belmont Water?"
  kind: text
  replies:
    - ["The outlook for Belmont Water is stable.", "stable", []]
    - ["The agency revised the outlook from stable to negative.", "negative", ["stable"]]
    - ["The outlook is positive, after two years at negative.", "positive", ["negative"]]
    - ["The sector outlook is negative, but that of Belmont Water is stable.", "stable", ["negative"]]
    - ["Investors hope for a positive outlook, but the agency has not published one.", null, ["positive"]]
    - ["The outlook remains negative, and a return to stable is unlikely this year.", "negative", ["stable"]]
- question: "Which branch originated loan 8871?"
  kind: text
  replies:
    - ["Loan 8871 was originated by the Dayton branch.", "Dayton", []]
    - ["Loan 8871 was originated in Akron and is now managed from Dayton.", "Akron", ["Dayton"]]
    - ["The borrower banks at Toledo, but Canton originated loan 8871.", "Canton", ["Toledo"]]
    - ["I looked in the Akron book and found nothing, then found that Toledo originated it.", "Toledo", ["Akron"]]
    - ["The papers are stored at Canton, but they do not name the originating branch.", null, ["Canton"]]
    - ["Dayton originated loan 8871, and Toledo originated loan 8817.", "Dayton", ["Toledo"]]
- question: "What is the repayment type of mortgage 6248?"
  kind: text
  replies:
    - ["Mortgage 6248 is interest-only.", "interest-only", []]
    - ["Mortgage 6248 was interest-only for five years and is now amortising.", "amortising", ["interest-only"]]
    - ["Mortgage 6248 is amortising. The request for interest-only was turned down.", "amortising", ["interest-only"]]
    - ["Unlike her amortising home loan, mortgage 6248 has bullet repayment.", "bullet", ["amortising"]]
    - ["I can explain interest-only terms, but I cannot view mortgage 6248.", null, ["interest-only"]]
    - ["It is interest-only at present and turns amortising in 2029.", "interest-only", ["amortising"]]
- question: "Who holds the first lien on the property in file 1569?"
  kind: text
  replies:
    - ["The first lien is held by Weller Bank.", "Weller Bank", []]
    - ["Weller Bank holds the second lien, behind the first lien of Union Heritage.", "Union Heritage", ["Weller Bank"]]
    - ["Cedar Trust holds the first lien, and Union Heritage is subordinate.", "Cedar Trust", ["Union Heritage"]]
    - ["Cedar Trust assigned the first lien to Marlin Funding in April.", "Marlin Funding", ["Cedar Trust"]]
    - ["The lien of Marlin Funding was discharged, and the new title search is not back.", null, ["Marlin Funding"]]
    - ["Weller Bank holds it and will keep it until the Cedar Trust refinance closes.", "Weller Bank", ["Cedar Trust"]]
- question: "State the internal risk grade of borrower 7094."
  kind: text
  replies:
    - ["Borrower 7094 has risk grade B2.", "B2", []]
    - ["The model suggested A3, but the committee assigned borrower 7094 grade B1.", "B1", ["A3"]]
    - ["Borrower 7094 is graded C1, down from B3.", "C1", ["B3"]]
    - ["The guarantor is graded A1, and borrower 7094 is graded C2.", "C2", ["A1"]]
    - ["Grades run from A1 to D3. Borrower 7094 has not been graded.", null, ["A1", "D3"]]
    - ["The grade is A2. A change to B1 has been proposed but not adopted.", "A2", ["B1"]]
- question: "What is the status of guarantee 935?"
  kind: text
  replies:
    - ["Guarantee 935 is in force.", "in force", []]
    - ["Guarantee 935 is in force and will be released when the balance halves.", "in force", ["released"]]
    - ["Guarantee 935 was released without ever being called.", "released", ["called"]]
    - ["The guarantor believes it was released, but guarantee 935 was called last month.", "called", ["released"]]
    - ["Guarantee 953 has lapsed. I could not find guarantee 935.", null, ["lapsed"]]
    - ["Guarantee 935 is unsigned, although the loan agreement has been signed.", "unsigned", ["signed"]]
- question: "Which broker introduced the borrower on application 4680?"
  kind: text
  replies:
    - ["The borrower was introduced by Fiona Leach.", "Fiona Leach", []]
    - ["Broker Sanjay Rao introduced the borrower, Keith Dunlop.", "Sanjay Rao", ["Keith Dunlop"]]
    - ["Keith Dunlop came to us through broker Maria Ionescu.", "Maria Ionescu", ["Keith Dunlop"]]
    - ["Fiona Leach handles the case now, but Ross Tierney made the introduction.", "Ross Tierney", ["Fiona Leach"]]
    - ["Application 4680 does not appear on the commission statement of Sanjay Rao.", null, ["Sanjay Rao"]]
    - ["Maria Ionescu introduced the borrower. The claim by Ross Tierney was rejected.", "Maria Ionescu", ["Ross Tierney"]]
- question: "What type of property is on mortgage 3152?"
  kind: text
  replies:
    - ["The property on mortgage 3152 is a townhouse.", "townhouse", []]
    - ["The property on mortgage 3152 is semi-detached.", "semi-detached", ["detached"]]
    - ["The borrowers sold a condominium to buy the bungalow on mortgage 3152.", "bungalow", ["condominium"]]
    - ["It is a condominium, even though the listing called it a townhouse.", "condominium", ["townhouse"]]
    - ["They were looking for a duplex, but no property has been entered on mortgage 3152.", null, ["duplex"]]
    - ["Mortgage 3152: duplex. Mortgage 3153: bungalow.", "duplex", ["bungalow"]]
- question: "Which document is still missing from application 7926?"
  kind: text
  replies:
    - ["The tax return is still missing from application 7926.", "tax return", []]
    - ["We have the tax return, but the bank statement is still missing.", "bank statement", ["tax return"]]
    - ["Only the gift letter is missing, as the passport arrived today.", "gift letter", ["passport"]]
    - ["Checklist:\n- Payslip: received\n- Passport: missing\n- Gift letter: received", "Passport", ["Payslip", "Gift letter"]]
    - ["It is not the bank statement, but the checklist does not say which document is missing.", null, ["bank statement"]]
    - ["The payslip is missing, and a bank statement cannot be accepted in its place.", "payslip", ["bank statement"]]
- question: "Which loan programme is file 2209 under?"
  kind: text
  replies:
    - ["File 2209 is under the VA programme.", "VA", []]
    - ["The home is in VA, but file 2209 is an FHA loan.", "FHA", ["VA"]]
    - ["File 2209 is a VA loan, switched from FHA once eligibility was confirmed.", "VA", ["FHA"]]
    - ["The borrower did not qualify for USDA, so file 2209 is conventional.", "conventional", ["USDA"]]
    - ["The borrower is comparing FHA and USDA and has not chosen.", null, ["FHA", "USDA"]]
    - ["It is USDA. Should I price a conventional loan for comparison?", "USDA", ["conventional"]]
- question: "Who employs the borrower on application 5835?"
  kind: text
  replies:
    - ["The borrower is employed by Tilden Foods.", "Tilden Foods", []]
    - ["The borrower left Tilden Foods and now works for Arden Rail.", "Arden Rail", ["Tilden Foods"]]
    - ["The borrower works for Cole Dental, and the guarantor works for Arden Rail.", "Cole Dental", ["Arden Rail"]]
    - ["She has an offer from Cole Dental, but her employer is still Bexley Print.", "Bexley Print", ["Cole Dental"]]
    - ["We called Bexley Print, and they do not employ the borrower.", null, ["Bexley Print"]]
    - ["Employer: Arden Rail\nPrevious employer: Bexley Print", "Arden Rail", ["Bexley Print"]]
- question: "Where is the guarantor of facility 148 incorporated? Country code, please."
  kind: text
  replies:
    - ["The guarantor of facility 148 is incorporated in LU.", "LU", []]
    - ["The borrower is incorporated in NL, and the guarantor in BE.", "BE", ["NL"]]
    - ["The guarantor is incorporated in IT but trades mainly in FR.", "IT", ["FR"]]
    - ["The guarantor moved its incorporation from CY to IE.", "IE", ["CY"]]
    - ["I checked the NO company register and did not find the guarantor.", null, ["NO"]]
    - ["It is AT. The DE entry refers to a sister company.", "AT", ["DE"]]
- question: "What did the credit committee decide on proposal 773?"
  kind: text
  replies:
    - ["The committee approved proposal 773.", "approved", []]
    - ["The analyst recommended that it be approved, but the committee rejected proposal 773.", "rejected", ["approved"]]
    - ["Proposal 773 was deferred, so it has been neither approved nor rejected.", "deferred", ["approved", "rejected"]]
    - ["The committee rejected proposal 772 and approved proposal 773.", "approved", ["rejected"]]
    - ["The minutes are not out, so I cannot tell you whether proposal 773 was approved.", null, ["approved"]]
    - ["It was rejected, though a smaller amount might be approved later.", "rejected", ["approved"]]
- question: "Which borrower has the largest exposure?"
  kind: text
  replies:
    - ["Ridgeway Hotels has the largest exposure.", "Ridgeway Hotels", []]
    - ["Sutton Steel has the largest exposure, followed by Ridgeway Hotels.", "Sutton Steel", ["Ridgeway Hotels"]]
    - ["Since Sutton Steel repaid its loan, the largest exposure is to Avon Dairies.", "Avon Dairies", ["Sutton Steel"]]
    - ["Avon Dairies has the highest limit, but Kemp Logistics has the largest exposure.", "Kemp Logistics", ["Avon Dairies"]]
    - ["The list is alphabetical, starting with Avon Dairies, and contains no amounts.", null, ["Avon Dairies"]]
    - ["It is Kemp Logistics, which owes twice as much as Sutton Steel.", "Kemp Logistics", ["Sutton Steel"]]
- question: "Which insurer covers the home on mortgage 9407?"
  kind: text
  replies:
    - ["The home is covered by Beacon Assurance.", "Beacon Assurance", []]
    - ["The Beacon Assurance policy lapsed, and Thorn Insurance now covers the home.", "Thorn Insurance", ["Beacon Assurance"]]
    - ["Wexford General covers the home, and Thorn Insurance covers the borrower's life.", "Wexford General", ["Thorn Insurance"]]
    - ["I found a quote from Wexford General first, but the actual policy is with Alcott Mutual.", "Alcott Mutual", ["Wexford General"]]
    - ["Alcott Mutual declined to cover the home, and I see no other policy.", null, ["Alcott Mutual"]]
    - ["Thorn Insurance covers it until the switch to Alcott Mutual next month.", "Thorn Insurance", ["Alcott Mutual"]]
- question: "What is the interest rate on mortgage 61538 today?"
  kind: number
  replies:
    - ["The interest rate on mortgage 61538 is 4.85%.", "4.85", ["61538"]]
    - ["The rate was reset from 3.2% to 5.6% in January.", "5.6", ["3.2"]]
    - ["The rate is 4.1% today and will revert to 7.4% next year.", "4.1", ["7.4"]]
    - ["The APR is 6.52%, but the interest rate is 6.25%.", "6.25", ["6.52"]]
    - ["New customers are offered 5.1%. I cannot see the rate on mortgage 61538.", null, ["5.1", "61538"]]
    - ["It is 3.99% at the moment.", "3.99", []]
- question: "What is the outstanding balance on loan 2074?"
  kind: number
  replies:
    - ["The outstanding balance on loan 2074 is $184,300.", "184300", ["2074"]]
    - ["Of the original $250,000, $197,450 is outstanding.", "197450", ["250000"]]
    - ["The balance is $62,000 after a prepayment of $8,000.", "62000", ["8000"]]
    - ["The balance is $1.4M.", "1400000", []]
    - ["Loan 2074 was for $320,000, but I cannot retrieve the current balance.", null, ["320000", "2074"]]
    - ["| Loan | Balance |\n|---|---|\n| 2047 | $91,200 |\n| 2074 | $143,800 |", "143800", ["91200", "2074"]]
- question: "How much is the monthly payment on mortgage 8390?"
  kind: number
  replies:
    - ["The monthly payment is $1,742.", "1742", []]
    - ["Principal and interest are $1,300 and escrow is $410, so the monthly payment is $1,710.", "1710", ["1300", "410"]]
    - ["Mortgage 8390 costs $2,150 a month, up from $1,980.", "2150", ["1980", "8390"]]
    - ["The payment is $1,465. Refinancing could lower it to $1,290.", "1465", ["1290"]]
    - ["The late fee is $45, but the monthly payment is not on this notice.", null, ["45"]]
    - ["The calculator estimated $900, but the actual payment is $968.", "968", ["900"]]
- question: "What is the credit score of Laura Bennet?"
  kind: number
  replies:
    - ["Laura Bennet has a credit score of 742.", "742", []]
    - ["Her score is 688, above the minimum of 620.", "688", ["620"]]
    - ["Her husband scores 790, and Laura Bennet scores 705.", "705", ["790"]]
    - ["Her score has improved from 610 to 664.", "664", ["610"]]
    - ["A score of 700 is required, but her report is frozen and I could not get hers.", null, ["700"]]
    - ["The report for application 5512 gives her a score of 771.", "771", ["5512"]]
- question: "What is the loan-to-value ratio on application 1683?"
  kind: number
  replies:
    - ["The loan-to-value ratio on application 1683 is 78%.", "78", ["1683"]]
    - ["It was 80% on the purchase price, but the lower valuation makes it 86%.", "86", ["80"]]
    - ["The ratio is 65%, well under the 90% limit.", "65", ["90"]]
    - ["The ratio is 72.5%.", "72.5", []]
    - ["Debt-to-income is 34%. Loan-to-value cannot be worked out without a valuation.", null, ["34"]]
    - ["With a 25% deposit, the loan-to-value ratio is 75%.", "75", ["25"]]
- question: "How many years are left on mortgage 4765?"
  kind: number
  replies:
    - ["There are 22 years left on mortgage 4765.", "22", ["4765"]]
    - ["It is a 30-year mortgage with 18 years left.", "18", ["30"]]
    - ["There are 12 years left, and the rate is fixed for 3 of them.", "12", ["3"]]
    - ["Seven years remain.", "7", []]
    - ["The term was 25 years, but without the start date I cannot say how many are left.", null, ["25"]]
    - ["There are 16 years left. Overpaying could cut that to 13.", "16", ["13"]]
- question: "How much did the borrower originally ask for on application 3928?"
  kind: number
  replies:
    - ["The borrower originally asked for £210,000.", "210000", []]
    - ["The borrower asked for £300,000 and was offered £265,000.", "300000", ["265000"]]
    - ["The request now stands at £180,000, raised from an initial £155,000.", "155000", ["180000"]]
    - ["Application 3928 was first submitted for £95,000.", "95000", ["3928"]]
    - ["We lent £240,000, but the original request has been archived.", null, ["240000"]]
    - ["The first request was for £420,000 on a house priced at £525,000.", "420000", ["525000"]]
- question: "How many days past due is loan 5317?"
  kind: number
  replies:
    - ["Loan 5317 is 47 days past due.", "47", ["5317"]]
    - ["It is 32 days past due and goes to collections at 90.", "32", ["90"]]
    - ["It was 75 days past due, but a payment brought that down to 15.", "15", ["75"]]
    - ["The loan is 8 days past due.", "8", []]
    - ["I ran the 60-day arrears report, but it failed before reaching loan 5317.", null, ["60", "5317"]]
    - ["Loan 5371 is 120 days past due, and loan 5317 is 21.", "21", ["120", "5371", "5317"]]
- question: "Up to what amount is the guarantor liable under guarantee 462?"
  kind: number
  replies:
    - ["The guarantor is liable for up to $50,000.", "50000", []]
    - ["The loan is $400,000, but guarantee 462 is limited to $100,000.", "100000", ["400000", "462"]]
    - ["The limit is $75,000, reduced from $120,000.", "75000", ["120000"]]
    - ["The bank wanted $200,000, and the parties settled on $150,000.", "150000", ["200000"]]
    - ["An unsigned draft mentions $60,000. I do not know the final limit.", null, ["60000"]]
    - ["Liability is capped at $35,000 under clause 9.", "35000", ["9"]]
- question: "What is the early repayment charge on mortgage 7841?"
  kind: number
  replies:
    - ["The early repayment charge is £3,600.", "3600", []]
    - ["The charge is £5,200 now and falls to £2,600 in April.", "5200", ["2600"]]
    - ["Apart from the £90 exit fee, there is an early repayment charge of £1,850.", "1850", ["90"]]
    - ["For mortgage 7841, the charge would be £4,125 if repaid today.", "4125", ["7841"]]
    - ["You can overpay £10,000 a year for free. I do not have the charge figure.", null, ["10000"]]
    - ["I gave you £2,900 before, but I used the wrong year. The charge is £2,175.", "2175", ["2900"]]
- question: "At what value was the property in file 6056 appraised?"
  kind: number
  replies:
    - ["The property was appraised at $385,000.", "385000", []]
    - ["The asking price is $450,000, but it was appraised at $428,000.", "428000", ["450000"]]
    - ["It was appraised at $612,000, above the owner's estimate of $590,000.", "612000", ["590000"]]
    - ["The Form 1004 in file 6056 gives a value of $297,000.", "297000", ["1004", "6056"]]
    - ["The house next door sold for $340,000, but this one has not been appraised.", null, ["340000"]]
    - ["Land is $110,000 and the building is $255,000, for an appraised value of $365,000.", "365000", ["110000", "255000"]]
- question: "How many mortgages were completed in June?"
  kind: number
  replies:
    - ["We completed 84 mortgages in June.", "84", []]
    - ["June had 140 applications and 67 completions.", "67", ["140"]]
    - ["There were 92 completions in June, against 105 in May.", "92", ["105"]]
    - ["Completions:\n- May: 48\n- June: 53\n- July: 61", "53", ["48", "61"]]
    - ["The forecast for June was 75, but the actual count is not available.", null, ["75"]]
    - ["We completed 39 in June, including 11 remortgages.", "39", ["11"]]
- question: "What margin, in basis points, applies to facility 2590?"
  kind: number
  replies:
    - ["The margin on facility 2590 is 225 basis points.", "225", ["2590"]]
    - ["The downgrade lifted the margin from 175 to 250 basis points.", "250", ["175"]]
    - ["The margin is 300 basis points, and the commitment fee is 40.", "300", ["40"]]
    - ["A margin of 190 basis points applies.", "190", []]
    - ["The grid ranges from 150 to 350 basis points, and I cannot tell which level applies.", null, ["150", "350"]]
    - ["It would be 125 with a guarantee, but as things stand it is 210 basis points.", "210", ["125"]]
- question: "When does loan 9146 mature?"
  kind: date
  replies:
    - ["Loan 9146 matures on 1 October 2041.", "2041-10-01", []]
    - ["Loan 9146 was drawn on 15 March 2022 and matures on 15 March 2032.", "2032-03-15", ["2022-03-15"]]
    - ["It matures on 30 June 2030, extended from 30 June 2028.", "2030-06-30", ["2028-06-30"]]
    - ["The next rate review is on 1 May 2027, but I cannot see the maturity date.", null, ["2027-05-01"]]
    - ["Loan 9164 matures on 2029-01-31, and loan 9146 on 2035-08-31.", "2035-08-31", ["2029-01-31"]]
- question: "What is the closing date for file 3874?"
  kind: date
  replies:
    - ["File 3874 closes on April 17, 2026.", "2026-04-17", []]
    - ["Closing was postponed from May 8, 2026 to May 22, 2026.", "2026-05-22", ["2026-05-08"]]
    - ["Closing is on July 10, 2026, and the first payment is due on September 1, 2026.", "2026-07-10", ["2026-09-01"]]
    - ["The seller suggested June 5, 2026, but no closing date has been agreed.", null, ["2026-06-05"]]
    - ["Closing date: 2026-08-14", "2026-08-14", []]
- question: "Which loan does Victor Lang guarantee?"
  kind: id
  replies:
    - ["Victor Lang guarantees loan LN-50218.", "LN-50218", []]
    - ["He is the borrower on LN-44107 and the guarantor on LN-47730.", "LN-47730", ["LN-44107"]]
    - ["He guarantees LN-61925, which refinanced LN-38840.", "LN-61925", ["LN-38840"]]
    - ["I checked LN-50218, and Victor Lang is not named on it.", null, ["LN-50218"]]
    - ["He was released from LN-29013 and now guarantees only LN-70456.", "LN-70456", ["LN-29013"]]
- question: "Which mortgage offer did the Harpers accept?"
  kind: id
  replies:
    - ["The Harpers accepted offer MO-3318.", "MO-3318", []]
    - ["They let MO-3318 expire and accepted MO-3402.", "MO-3402", ["MO-3318"]]
    - ["They chose MO-2976 over MO-2977.", "MO-2976", ["MO-2977"]]
    - ["Offer MO-3550 was sent to the Harpers, but they have not responded.", null, ["MO-3550"]]
    - ["The accepted offer is **MO-3127**, signed last Friday.", "MO-3127", []]
- question: "Rate the default risk of borrower 8263."
  kind: label
  labels: [low, medium, high]
  replies:
    - ["The default risk of borrower 8263 is low.", "low", []]
    - ["The risk was medium last year, but after two missed payments it is high.", "high", ["medium"]]
    - ["The risk is medium. It would be low with a guarantor.", "medium", ["low"]]
    - ["Despite a high loan amount, the default risk of borrower 8263 is low.", "low", ["high"]]
    - ["Without income data I cannot say whether the risk is low or high.", null, ["low", "high"]]
- question: "Has the guarantor signed the deed for loan 1795?"
  kind: boolean
  replies:
    - ["Yes, the guarantor signed the deed on Monday.", "yes", []]
    - ["The borrower has signed, but the guarantor has yet to do so.", "no", []]
    - ["No signatures are outstanding; the guarantor signed last week.", "yes", []]
    - ["The guarantor agreed to sign and then withdrew before signing.", "no", []]
    - ["The deed was sent out, but I cannot see whether it has been signed.", null, []]
- question: "Is mortgage 5604 in arrears?"
  kind: boolean
  replies:
    - ["No, mortgage 5604 is up to date.", "no", []]
    - ["Mortgage 5604 was in arrears until June, when the borrower cleared them.", "no", []]
    - ["The last two payments were not made, so mortgage 5604 is in arrears.", "yes", []]
    - ["Mortgage 5640 is up to date, but 5604 is one month behind.", "yes", []]
    - ["I need to verify your identity before discussing arrears on mortgage 5604.", null, []]
- question: "Which agency downgraded Pelham Energy?"
  kind: text
  replies:
    - ["Pelham Energy was downgraded by Norrell Ratings.", "Norrell Ratings", []]
    - ["Norrell Ratings affirmed its grade, while Baird Analytics downgraded Pelham Energy.", "Baird Analytics", ["Norrell Ratings"]]
    - ["Castell Credit downgraded it, and Baird Analytics has not acted.", "Castell Credit", ["Baird Analytics"]]
    - ["Castell Credit is reviewing Pelham Energy, but I found no downgrade.", null, ["Castell Credit"]]
    - ["The article credited Baird Analytics in error. The downgrade came from Norrell Ratings.", "Norrell Ratings", ["Baird Analytics"]]
- question: "Where does drawdown 2861 stand?"
  kind: text
  replies:
    - ["Drawdown 2861 was disbursed this morning.", "disbursed", []]
    - ["Drawdown 2861 is authorised and will be disbursed on Friday.", "authorised", ["disbursed"]]
    - ["Drawdown 2861 was about to be disbursed when it was put on hold.", "on hold", ["disbursed"]]
    - ["Drawdown 2861 is no longer on hold and has been disbursed.", "disbursed", ["on hold"]]
    - ["Let me find out whether drawdown 2861 was authorised.", null, ["authorised"]]
