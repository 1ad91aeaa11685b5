# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Which state's law governs the master services agreement?"
  kind: text
  replies:
    - ["Delaware law governs, under section 18.", "Delaware", []]
    - ["Both companies are incorporated in Delaware, yet they chose New York law.", "New York", ["Delaware"]]
    - ["Texas. The other side pushed for California and lost that point.", "Texas", ["California"]]
    - ["The second amendment struck out Illinois and inserted Ohio.", "Ohio", ["Illinois"]]
    - ["The agreement is silent on governing law. It was signed in Nevada, but that doesn't decide the matter.", null, ["Nevada"]]
    - ["It's West Virginia law, although hearings would take place over the border in Virginia.", "West Virginia", ["Virginia"]]
- question: "Who is the defendant in case 24-CV-1187?"
  kind: text
  replies:
    - ["Marlow Freight is being sued by Tessa Quinn.", "Marlow Freight", ["Tessa Quinn"]]
    - ["Marlow Freight brought the action against Dunmore Steel.", "Dunmore Steel", ["Marlow Freight"]]
    - ["The defendant is **Pinecrest Homes**, served on 4 May.", "Pinecrest Homes", []]
    - ["Plaintiff: Alder Bank\nDefendant: Victor Hale\nJudge: Rosa Kim", "Victor Hale", ["Alder Bank", "Rosa Kim"]]
    - ["That docket is sealed. The neighbouring case, 24-CV-1178, names Dunmore Steel, but it's unrelated.", null, ["Dunmore Steel"]]
    - ["With Victor Hale dropped from the suit, Hartley Motors is the only defendant left.", "Hartley Motors", ["Victor Hale"]]
- question: "What's the status of the Brightwell NDA?"
  kind: text
  replies:
    - ["Fully executed as of this morning. A copy is in the matter folder.", "executed", []]
    - ["It's under review and nowhere near signed.", "under review", ["signed"]]
    - ["The dashboard still shows active, but the NDA expired last month.", "expired", ["active"]]
    - ["It remains active unless terminated on thirty days' notice.", "active", ["terminated"]]
    - ["Brightwell's rep believes it's signed. I haven't been able to verify that.", null, ["signed"]]
    - ["Their supply contract is active, whereas the NDA was terminated.", "terminated", ["active"]]
- question: "How did the court rule on our motion to compel?"
  kind: text
  replies:
    - ["Granted. They have two weeks to produce the documents.", "granted", []]
    - ["The judge granted their protective order and denied our motion.", "denied", ["granted"]]
    - ["We fully expected it to be denied, so it was a nice surprise to see it granted.", "granted", ["denied"]]
    - ["There's no ruling so far. If it's granted I'll alert you straight away.", null, ["granted"]]
    - ["It was denied, despite a tentative ruling that would have granted it.", "denied", ["granted"]]
    - ["The court deferred it; nothing was granted or denied.", "deferred", ["granted", "denied"]]
- question: "Which judge is presiding over Amato v. Kessler?"
  kind: text
  replies:
    - ["Judge Ellen Prior has the case.", "Ellen Prior", []]
    - ["Following Judge Whitlock's recusal, it went to Judge Banerjee.", "Banerjee", ["Whitlock"]]
    - ["Judge Osei presides; Magistrate Lyle handles only discovery disputes.", "Osei", ["Lyle"]]
    - ["It could land with Judge Osei or Judge Prior. Assignment happens on Monday.", null, ["Osei", "Prior"]]
    - ["Kessler moved to have it transferred to Judge Lyle, without success, so Judge Whitlock keeps it.", "Whitlock", ["Lyle"]]
    - ["Hon. Marcus Dell, Courtroom 6B.", "Marcus Dell", []]
- question: "Under the licence agreement, who is the licensor?"
  kind: text
  replies:
    - ["Corvid Labs licenses the software to Tamarack Retail.", "Corvid Labs", ["Tamarack Retail"]]
    - ["Corvid Labs takes its licence from Ashby University.", "Ashby University", ["Corvid Labs"]]
    - ["The preamble defines Lumen Audio as the Licensor.", "Lumen Audio", []]
    - ["Penrose Holdings, as successor to Lumen Audio, which assigned all its rights in 2023.", "Penrose Holdings", ["Lumen Audio"]]
    - ["The first page is missing. I can only tell that Tamarack Retail is the licensee.", null, ["Tamarack Retail"]]
- question: "Which firm represents the tenant?"
  kind: text
  replies:
    - ["Garvey Stone acts for the landlord and Okoro Legal for the tenant.", "Okoro Legal", ["Garvey Stone"]]
    - ["The tenant has retained Finch & Rowe.", "Finch & Rowe", []]
    - ["Baxter Lane, ever since Finch & Rowe withdrew over a conflict.", "Baxter Lane", ["Finch & Rowe"]]
    - ["She had a consultation with Okoro Legal but hasn't hired anybody.", null, ["Okoro Legal"]]
    - ["I said Baxter Lane earlier, and I apologise. The notice of appearance was filed by Garvey Stone.", "Garvey Stone", ["Baxter Lane"]]
    - ["That's Whitcombe Law. Do you want their contact details?", "Whitcombe Law", []]
- question: "Where is the seat of arbitration?"
  kind: text
  replies:
    - ["Singapore.", "Singapore", []]
    - ["Hearings may be held in Dubai for convenience, but the legal seat is London.", "London", ["Dubai"]]
    - ["Clause 22 fixes Geneva as the seat, a departure from our template's Paris.", "Geneva", ["Paris"]]
    - ["The draft still reads '[Stockholm / Vienna]', with the choice left open.", null, ["Stockholm", "Vienna"]]
    - ["We wanted London, they wanted Hong Kong, and everyone settled on Zurich.", "Zurich", ["London", "Hong Kong"]]
- question: "In what currency are the fees payable?"
  kind: text
  replies:
    - ["Fees are quoted in USD for reference but must be paid in EUR.", "EUR", ["USD"]]
    - ["All fees are payable in GBP, per Schedule 2.", "GBP", []]
    - ["CAD. A payment made in USD would be returned.", "CAD", ["USD"]]
    - ["The schedule just uses a dollar sign, which could mean AUD or NZD.", null, ["AUD", "NZD"]]
    - ["They stopped accepting EUR with the last amendment; it's CHF now.", "CHF", ["EUR"]]
- question: "Who signed on behalf of the buyer?"
  kind: text
  replies:
    - ["Irene Castell signed for the buyer, witnessed by Tom Pike.", "Irene Castell", ["Tom Pike"]]
    - ["The signature block was prepared for Irene Castell, but it was Raj Menon who signed, under a power of attorney.", "Raj Menon", ["Irene Castell"]]
    - ["Their CFO, Dana Wirth.", "Dana Wirth", []]
    - ["Only the seller's signatory, Colin Ames, has signed to date.", null, ["Colin Ames"]]
    - ["| Party | Signatory |\n|---|---|\n| Seller | Dana Wirth |\n| Buyer | Colin Ames |\n| Escrow agent | Mae Lin |", "Colin Ames", ["Dana Wirth", "Mae Lin"]]
    - ["Mae Lin signed it electronically on Friday afternoon.", "Mae Lin", []]
- question: "What did the appeals court do with the judgment?"
  kind: text
  replies:
    - ["It affirmed, in a unanimous opinion.", "affirmed", []]
    - ["The majority reversed; the dissent would have affirmed.", "reversed", ["affirmed"]]
    - ["Although the appellant asked that it be reversed, the panel affirmed.", "affirmed", ["reversed"]]
    - ["The judgment was vacated. Several news reports say 'reversed', which is inaccurate.", "vacated", ["reversed"]]
    - ["Argument was only last week. Commentators think it may be affirmed, but no opinion is out.", null, ["affirmed"]]
- question: "Who owns the IP in the deliverables?"
  kind: text
  replies:
    - ["Norland Foods owns it outright; Pixel Forge keeps just a portfolio licence.", "Norland Foods", ["Pixel Forge"]]
    - ["Title passes to Norland Foods only on full payment, which hasn't happened, so Pixel Forge is the owner.", "Pixel Forge", ["Norland Foods"]]
    - ["Section 9 vests it all in Keel Systems.", "Keel Systems", []]
    - ["Keel Systems claims it does, but the contract is ambiguous and I wouldn't want to say.", null, ["Keel Systems"]]
    - ["The work was created by Ana Ruiz and assigned to Halden Media, the present owner.", "Halden Media", ["Ana Ruiz"]]
- question: "The case has moved around a bit. In which county was it first filed?"
  kind: text
  replies:
    - ["It's in Marion County now, but it began in Lake County.", "Lake County", ["Marion County"]]
    - ["Kent County, before the transfer to Wayne County.", "Kent County", ["Wayne County"]]
    - ["The original complaint was filed in Essex County.", "Essex County", []]
    - ["Our docket starts with its arrival in Marion County and doesn't show where it came from.", null, ["Marion County"]]
    - ["It should have been brought in Essex County; the plaintiff filed in Union County anyway.", "Union County", ["Essex County"]]
- question: "Name the executor of Walter Grieg's estate."
  kind: text
  replies:
    - ["His niece, Clara Grieg, is the executor.", "Clara Grieg", []]
    - ["The will named Henry Moss, but a codicil substitutes Alice Dunn.", "Alice Dunn", ["Henry Moss"]]
    - ["Henry Moss is serving. Clara Grieg would step in only if he became unable to.", "Henry Moss", ["Clara Grieg"]]
    - ["Paul Grieg inherits the house, while the job of executor falls to Nina Sorel.", "Nina Sorel", ["Paul Grieg"]]
    - ["Alice Dunn has renounced the role, and the court is yet to appoint someone else.", null, ["Alice Dunn"]]
- question: "What plea did Mr. Varga enter?"
  kind: text
  replies:
    - ["He pleaded not guilty, and trial is set for the autumn.", "not guilty", ["guilty"]]
    - ["Guilty, on both counts.", "guilty", []]
    - ["His co-defendant pleaded guilty. Varga himself pleaded no contest.", "no contest", ["guilty"]]
    - ["Counsel has hinted at a guilty plea, but the arraignment was postponed.", null, ["guilty"]]
    - ["He entered a guilty plea after the prosecutor refused to accept no contest.", "guilty", ["no contest"]]
- question: "How must a termination notice be delivered?"
  kind: text
  replies:
    - ["By registered mail. Email doesn't count.", "registered mail", ["email"]]
    - ["Ordinary notices can go by email, but termination requires a courier.", "courier", ["email"]]
    - ["Clause 27 calls for hand delivery to the head office.", "hand delivery", []]
    - ["The fax requirement was dropped in the restatement in favour of email.", "email", ["fax"]]
    - ["Many contracts insist on certified mail. Upload yours and I'll check.", null, ["certified mail"]]
- question: "Where does matter M-3302 stand?"
  kind: text
  replies:
    - ["It settled on the eve of trial.", "settled", []]
    - ["M-3302 is stayed, which is quite different from dismissed: it can resume at any time.", "stayed", ["dismissed"]]
    - ["Closed in April, reopened in July when new evidence turned up.", "reopened", ["closed"]]
    - ["The parties almost settled, but talks collapsed and it's in discovery.", "in discovery", ["settled"]]
    - ["You're walled off from that matter, so I can't tell you whether it has settled.", null, ["settled"]]
    - ["Dismissed with prejudice. Its companion, M-3303, is on appeal.", "dismissed", ["on appeal"]]
- question: "Who guarantees the loan?"
  kind: text
  replies:
    - ["Orchard Group guarantees the debt that Orchard Bakeries owes to Fenwick Bank.", "Orchard Group", ["Orchard Bakeries", "Fenwick Bank"]]
    - ["Martin Oyelaran gave a personal guarantee.", "Martin Oyelaran", []]
    - ["Sylvia Crane was released last year, leaving Crane Capital as sole guarantor.", "Crane Capital", ["Sylvia Crane"]]
    - ["The bank approached Martin Oyelaran for a guarantee. I can't see whether anyone ever gave one.", null, ["Martin Oyelaran"]]
    - ["Sylvia Crane does; her business partner Joel Fisk refused to.", "Sylvia Crane", ["Joel Fisk"]]
- question: "Which Incoterm applies under the supply contract?"
  kind: text
  replies:
    - ["DAP, to the buyer's warehouse.", "DAP", []]
    - ["The purchase order says FOB, but the contract prevails and it says CIF.", "CIF", ["FOB"]]
    - ["EXW applies. The buyer has been lobbying for DDP at renewal.", "EXW", ["DDP"]]
    - ["None is specified. I'd suggest adding one, FCA for example.", null, ["FCA"]]
    - ["Formerly CIF, now FCA.", "FCA", ["CIF"]]
- question: "Which associate is handling the Redfern due diligence?"
  kind: text
  replies:
    - ["Sophie Adler, supervised by partner Neil Garrow.", "Sophie Adler", ["Neil Garrow"]]
    - ["Sophie Adler handed the file to Kwame Boateng when she went on secondment.", "Kwame Boateng", ["Sophie Adler"]]
    - ["Yuki Mori is on it. I can set up a call if that would help.", "Yuki Mori", []]
    - ["It definitely isn't Kwame Boateng, but the staffing sheet doesn't say who it is.", null, ["Kwame Boateng"]]
    - ["Time entries pointed me to Yuki Mori, who turned out to be billing the Redfern lease. The due diligence belongs to Ian Frost.", "Ian Frost", ["Yuki Mori"]]
- question: "What type of entity is Halcyon Partners?"
  kind: text
  replies:
    - ["Despite the name it isn't a partnership; it's an LLC.", "LLC", ["partnership"]]
    - ["It's a corporation, having converted from an LLC ahead of its funding round.", "corporation", ["LLC"]]
    - ["The register lists it as an LLP in good standing.", "LLP", []]
    - ["An LP, whose general partner is an LLC.", "LP", ["LLC"]]
    - ["No filing came up under that name, so I can't confirm that it's a corporation.", null, ["corporation"]]
- question: "What is the one remaining cause of action?"
  kind: text
  replies:
    - ["The fraud count was thrown out. Only breach of contract survives.", "breach of contract", ["fraud"]]
    - ["Negligence is all that's left now that the plaintiff has abandoned nuisance and trespass.", "negligence", ["nuisance", "trespass"]]
    - ["It's defamation.", "defamation", []]
    - ["Unjust enrichment. They've sought leave to add fraud, but don't have it yet.", "unjust enrichment", ["fraud"]]
    - ["The minute entry says negligence was struck without listing what remains.", null, ["negligence"]]
- question: "Which vendor's contract carries the highest liability cap?"
  kind: text
  replies:
    - ["Stratus Hosting, at $5M, followed by Quill Data at $2M.", "Stratus Hosting", ["Quill Data"]]
    - ["Stratus Hosting's cap is sizeable, but Ironside Security's is larger still and tops the list.", "Ironside Security", ["Stratus Hosting"]]
    - ["Quill Data has the highest cap of the twelve I reviewed.", "Quill Data", []]
    - ["I've only read the Ironside Security contract so far, so I can't rank them.", null, ["Ironside Security"]]
    - ["Lowest: Birch Catering. Highest: Vela Payments.", "Vela Payments", ["Birch Catering"]]
- question: "How often is rent due under the lease?"
  kind: text
  replies:
    - ["Quarterly, in advance.", "quarterly", []]
    - ["Rent is reviewed annually and paid monthly.", "monthly", ["annually"]]
    - ["It's due quarterly. The monthly arrangement was a temporary concession that has ended.", "quarterly", ["monthly"]]
    - ["The tenant has been paying monthly out of habit, although the lease makes it due weekly.", "weekly", ["monthly"]]
    - ["Service charges are billed annually. The rent schedule wasn't in what you sent me.", null, ["annually"]]
- question: "Who is being deposed on Thursday?"
  kind: text
  replies:
    - ["Attorney Gail Norris will be deposing Frank Medina.", "Frank Medina", ["Gail Norris"]]
    - ["Thursday's witness is Dr. Lois Tran, starting at ten.", "Lois Tran", []]
    - ["Abe Rosen, who swapped days with Lois Tran.", "Abe Rosen", ["Lois Tran"]]
    - ["Wed: Frank Medina\nThu: Carla Beck\nFri: Abe Rosen", "Carla Beck", ["Frank Medina", "Abe Rosen"]]
    - ["Carla Beck's deposition was called off, and I don't know who got the slot.", null, ["Carla Beck"]]
- question: "What's the status of our trademark application for SUNWICK?"
  kind: text
  replies:
    - ["It has been published for opposition, so it is one step short of being registered.", "published", ["registered"]]
    - ["Congratulations, the mark is registered!", "registered", []]
    - ["Suspended, until the examiner deals with an earlier application.", "suspended", []]
    - ["We narrowly avoided having it marked abandoned. It's pending.", "pending", ["abandoned"]]
    - ["The word mark was refused. You may be thinking of the logo, which is registered.", "refused", ["registered"]]
- question: "Under which chapter did Tolland Mills end up in bankruptcy?"
  kind: text
  replies:
    - ["It filed under Chapter 11, but the case was converted to Chapter 7.", "Chapter 7", ["Chapter 11"]]
    - ["Chapter 11; the creditors' bid to force a Chapter 7 liquidation failed.", "Chapter 11", ["Chapter 7"]]
    - ["The case is proceeding under Chapter 15.", "Chapter 15", []]
    - ["Its owner went through Chapter 13 personally. I found no petition for the company.", null, ["Chapter 13"]]
    - ["Tolland Mills is in Chapter 11 and continues to trade.", "Chapter 11", []]
- question: "How many days' notice do we need to give to terminate for convenience?"
  kind: number
  replies:
    - ["Sixty (60) days, in writing.", "60", []]
    - ["Termination for cause takes 30 days; for convenience it's 90.", "90", ["30"]]
    - ["Section 14 requires 45 days.", "45", ["14"]]
    - ["120 days, lengthened from 60 by the side letter.", "120", ["60"]]
    - ["There's no such right in this contract, although 30 days would be typical.", null, ["30"]]
    - ["The vendor insists on 180, but the signed text plainly says 30 days.", "30", ["180"]]
- question: "What amount did the case settle for?"
  kind: number
  replies:
    - ["The plaintiff demanded $2M and accepted $650,000.", "650000", ["2000000"]]
    - ["It settled for $1.2 million, of which $400,000 goes to counsel.", "1200000", ["400000"]]
    - ["The agreed sum was $85,000, with no admission of liability.", "85000", []]
    - ["Our offer of $300,000 is on the table, and they haven't responded.", null, ["300000"]]
    - ["$240,000, payable in 12 instalments of $20,000.", "240000", ["12", "20000"]]
    - ["After turning down $50,000 at mediation, she got $110,000.", "110000", ["50000"]]
- question: "What is the liability cap in the Arden agreement?"
  kind: number
  replies:
    - ["Liability is capped at **$500,000**.", "500000", []]
    - ["Draft 3 had $250,000; the executed version has $750,000.", "750000", ["3", "250000"]]
    - ["$1M. The $5M figure you remember is the insurance they must carry.", "1000000", ["5000000"]]
    - ["The figure is redacted in my copy. Our playbook default is $100,000, but theirs may differ.", null, ["100000"]]
    - ["It's twice the annual fee of $90,000, so $180,000.", "180000", ["90000"]]
- question: "How many years is the initial term?"
  kind: number
  replies:
    - ["Three years, then it renews for 1 year at a time.", "3", ["1"]]
    - ["The initial term is 5 years.", "5", []]
    - ["Confidentiality lasts 7 years, but the initial term itself is only 2.", "2", ["7"]]
    - ["They're still arguing between 3 and 5.", null, ["3", "5"]]
    - ["Ten years, and we are in year 4.", "10", ["4"]]
    - ["It runs for four years from the Effective Date.", "4", []]
- question: "What interest rate applies to late payments?"
  kind: number
  replies:
    - ["Overdue sums bear interest at 8% a year.", "8", []]
    - ["Invoices unpaid after 30 days accrue 1.5% per month.", "1.5", ["30"]]
    - ["We negotiated them down from 12% to 9%.", "9", ["12"]]
    - ["It's 6%. Don't confuse it with the 2% early-payment discount.", "6", ["2"]]
    - ["Clause 7 refers to a rate in an annex that I don't have.", null, ["7"]]
- question: "How much did the jury award in punitive damages?"
  kind: number
  replies:
    - ["The $3.5M verdict breaks down as $1M compensatory and $2.5M punitive.", "2500000", ["3500000", "1000000"]]
    - ["Jurors awarded $900,000, which the judge later trimmed to $300,000.", "900000", ["300000"]]
    - ["Punitive damages came to $75,000.", "75000", []]
    - ["Counsel asked for $10 million in closing; the jury is still out.", null, ["10000000"]]
    - ["Far less than the $4M sought: $200,000.", "200000", ["4000000"]]
- question: "How many hours did we bill on the Pruitt matter in May?"
  kind: number
  replies:
    - ["We worked 52 hours, wrote off 6 and billed 46.", "46", ["52", "6"]]
    - ["May's bill shows 31.5 hours.", "31.5", []]
    - ["88 hours, compared with 40 in April.", "88", ["40"]]
    - ["At $350 an hour, the 18 hours billed came to $6,300.", "18", ["350", "6300"]]
    - ["The budget was 60 hours, but May's timesheets aren't in.", null, ["60"]]
    - ["Partner 9, associates 27, paralegal 14. Total billed: 50.", "50", ["9", "27", "14"]]
- question: "What's the page limit for the reply brief?"
  kind: number
  replies:
    - ["Fifteen pages, not counting exhibits.", "15", []]
    - ["Opening briefs get 25 pages and replies get 10.", "10", ["25"]]
    - ["The limit is 12, and your draft is at 17, so it needs cutting.", "12", ["17"]]
    - ["Local rules would allow 15, but this judge's standing order overrides them with 8.", "8", ["15"]]
    - ["Rule 32 sets a word count and says nothing about pages for this filing.", null, ["32"]]
- question: "How big is the security deposit on the Canal Street lease?"
  kind: number
  replies:
    - ["The landlord holds $14,000.", "14000", []]
    - ["Rent is $4,200 a month and the deposit is $8,400.", "8400", ["4200"]]
    - ["It's $30,000, dropping to $15,000 in a couple of years if there's no default.", "30000", ["15000"]]
    - ["For Suite 400 at Canal Street, the deposit is $9,750.", "9750", ["400"]]
    - ["I only have the Dock Road lease, where it's $6,000.", null, ["6000"]]
- question: "What percentage of the company does Lydia Marsh hold after closing?"
  kind: number
  replies:
    - ["She's diluted from 40% to 28%.", "28", ["40"]]
    - ["Lydia holds 17.5%.", "17.5", []]
    - ["Investors 45%, Lydia Marsh 35%, option pool 20%.", "35", ["45", "20"]]
    - ["49%, just shy of the 51% she'd need for control.", "49", ["51"]]
    - ["She had 60% going in. The post-closing cap table hasn't been circulated.", null, ["60"]]
- question: "How many documents were withheld as privileged?"
  kind: number
  replies:
    - ["Of 12,400 reviewed, 318 were withheld.", "318", ["12400"]]
    - ["The privilege log lists 96 withheld documents.", "96", []]
    - ["The tool flagged 540, but attorneys upheld privilege on just 205 and produced the rest.", "205", ["540"]]
    - ["We withheld 73 and produced 2,150.", "73", ["2150"]]
    - ["Too soon to say, with 4,000 still to review.", null, ["4000"]]
- question: "For how many months does the non-compete run?"
  kind: number
  replies:
    - ["Twelve months from her last day.", "12", []]
    - ["The court found 36 months unreasonable and cut it to 18.", "18", ["36"]]
    - ["6 months, within a 50-mile radius.", "6", ["50"]]
    - ["The non-solicit lasts 24 months, the non-compete 9.", "9", ["24"]]
    - ["It's not 24 months, I'm sure of that, but I'd need the agreement to give you the real figure.", null, ["24"]]
- question: "What's the court fee to file this?"
  kind: number
  replies:
    - ["The fee is $405, and the clerk takes cards.", "405", []]
    - ["Filing Form 106 costs $75.", "75", ["106"]]
    - ["Because your claim exceeds $5,000, you pay $100 rather than $50.", "100", ["5000", "50"]]
    - ["It's $220 until the end of the year, when it rises to $245.", "220", ["245"]]
    - ["It was $185 several years ago; please ask the clerk for today's fee.", null, ["185"]]
- question: "How many of our contracts auto-renew next quarter?"
  kind: number
  replies:
    - ["I found 14. Shall I list them?", "14", []]
    - ["I scanned 230 contracts. 41 have an auto-renewal clause, and 9 of those trigger next quarter.", "9", ["230", "41"]]
    - ["Seven will; another 3 simply expire.", "7", ["3"]]
    - ["The report says 22, but it double-counts amendments. The true number is 17.", "17", ["22"]]
    - ["The search failed after 50 files, so I have no count to give.", null, ["50"]]
- question: "What was bail set at?"
  kind: number
  replies:
    - ["Bail was set at $20,000.", "20000", []]
    - ["Prosecutors wanted $100,000, the defense proposed $10,000, and the judge picked $40,000.", "40000", ["100000", "10000"]]
    - ["$50,000, so a bondsman would charge about $5,000.", "50000", ["5000"]]
    - ["The hearing is tomorrow. The county schedule suggests $25,000, though the judge isn't bound by it.", null, ["25000"]]
    - ["His brother's was $15,000; his own was set at $7,500.", "7500", ["15000"]]
- question: "Within how many hours must the processor report a data breach to us?"
  kind: number
  replies:
    - ["Within 24 hours, which leaves you time to meet your own 72-hour deadline.", "24", ["72"]]
    - ["The DPA gives them 48 hours from discovery.", "48", []]
    - ["Their standard terms say 96, but our addendum overrides that with 36.", "36", ["96"]]
    - ["It only says 'without undue delay'. The 72 hours people quote is about telling the regulator.", null, ["72"]]
    - ["Under paragraph 8, it's 12 hours.", "12", ["8"]]
- question: "When is our answer to the complaint due?"
  kind: date
  replies:
    - ["It's due on March 23, 2026.", "2026-03-23", []]
    - ["We were served on 2 February 2026, making the answer due 23 February 2026.", "2026-02-23", ["2026-02-02"]]
    - ["April 30, 2026, thanks to the stipulation extending it from April 9, 2026.", "2026-04-30", ["2026-04-09"]]
    - ["We've requested 15 June 2026, but unless the court agrees the deadline stays 1 June 2026.", "2026-06-01", ["2026-06-15"]]
    - ["The complaint was filed on 12 January 2026. I can't compute the deadline without the service date.", null, ["2026-01-12"]]
    - ["The count ends on Saturday 9 May 2026, so it rolls to Monday 11 May 2026.", "2026-05-11", ["2026-05-09"]]
- question: "What is the effective date of the distribution agreement?"
  kind: date
  replies:
    - ["Signed 18 December 2024, effective 1 January 2025.", "2025-01-01", ["2024-12-18"]]
    - ["It took effect on July 1, 2023 and runs to June 30, 2028.", "2023-07-01", ["2028-06-30"]]
    - ["Effective Date: 2025-09-15", "2025-09-15", []]
    - ["That line was left blank. The footer's 4 March 2025 is only when the draft was printed.", null, ["2025-03-04"]]
    - ["The cover e-mail mentions 1 May 2024, but the agreement defines it as 20 May 2024.", "2024-05-20", ["2024-05-01"]]
- question: "When does trial start?"
  kind: date
  replies:
    - ["Trial opens on 5 October 2026 and should last a week.", "2026-10-05", []]
    - ["The September 14, 2026 setting was vacated. The new date is November 2, 2026.", "2026-11-02", ["2026-09-14"]]
    - ["August 17, 2026, with a pretrial conference on August 3, 2026.", "2026-08-17", ["2026-08-03"]]
    - ["No date has been fixed; that will be discussed at the hearing on 21 April 2026.", null, ["2026-04-21"]]
    - ["The defense's attempt to delay until 11 January 2027 was rejected, so we begin on 7 December 2026.", "2026-12-07", ["2027-01-11"]]
- question: "Before it was extended, when was the lease due to expire?"
  kind: date
  replies:
    - ["It now ends on 31 March 2030; the original expiry was 31 March 2025.", "2025-03-31", ["2030-03-31"]]
    - ["On June 30, 2024. The extension added three years, to June 30, 2027.", "2024-06-30", ["2027-06-30"]]
    - ["The original expiry date was 28 February 2026.", "2026-02-28", []]
    - ["The deed of variation gives only the new date, 31 December 2029.", null, ["2029-12-31"]]
    - ["As first granted, it ran from 2018-10-01 to 2023-09-30.", "2023-09-30", ["2018-10-01"]]
- question: "Give me the last day to exercise the purchase option."
  kind: date
  replies:
    - ["30 November 2026, by 5 pm.", "2026-11-30", []]
    - ["The window opens on 1 July 2026 and shuts on 29 September 2026.", "2026-09-29", ["2026-07-01"]]
    - ["You have until May 15, 2027. I've put a reminder on April 15, 2027.", "2027-05-15", ["2027-04-15"]]
    - ["The two signed copies conflict, one saying 1 March 2027 and the other 31 March 2027. Counsel needs to look at it.", null, ["2027-03-01", "2027-03-31"]]
    - ["Someone diarised 2026-08-31, which is a month too late. The option lapses after 2026-07-31.", "2026-07-31", ["2026-08-31"]]
- question: "What's the docket number of the appeal?"
  kind: id
  replies:
    - ["The appeal is docketed as 25-AP-0412.", "25-AP-0412", []]
    - ["23-CV-8810 was the number below; on appeal it's 25-AP-1177.", "25-AP-1177", ["23-CV-8810"]]
    - ["Use 26-AP-0093. The clerk retired 26-AP-0039 as a duplicate.", "26-AP-0093", ["26-AP-0039"]]
    - ["One hasn't been assigned. For now we have only the trial court's 24-CV-5521.", null, ["24-CV-5521"]]
    - ["The brief cites 19-AP-2204 as precedent, but our own appeal is 25-AP-3060.", "25-AP-3060", ["19-AP-2204"]]
- question: "To what e-mail address must legal notices be sent?"
  kind: id
  replies:
    - ["Send them to notices@kestrel.example.", "notices@kestrel.example", []]
    - ["legal@kestrel.example; anything sent to support@kestrel.example isn't valid notice.", "legal@kestrel.example", ["support@kestrel.example"]]
    - ["The contract lists j.hart@kestrel.example, but they formally changed it to counsel@kestrel.example in May.", "counsel@kestrel.example", ["j.hart@kestrel.example"]]
    - ["The notice clause gives a postal address only. ap@kestrel.example is for invoices.", null, ["ap@kestrel.example"]]
    - ["Invoices: billing@kestrel.example\nLegal notices: gc@kestrel.example", "gc@kestrel.example", ["billing@kestrel.example"]]
- question: "Which contract currently covers our work with Bellamy Foods?"
  kind: id
  replies:
    - ["CT-2209, signed last spring.", "CT-2209", []]
    - ["CT-1840 was superseded by CT-2317.", "CT-2317", ["CT-1840"]]
    - ["CT-1840 is still the one in force, as its replacement CT-2317 is unsigned.", "CT-1840", ["CT-2317"]]
    - ["The top hit, CT-0954, is with Bellamy Farms, a different company. Refining the search gave me CT-1506 for Bellamy Foods.", "CT-1506", ["CT-0954"]]
    - ["I see nothing current, just the lapsed CT-0771.", null, ["CT-0771"]]
- question: "Which exhibit is the signed promissory note?"
  kind: id
  replies:
    - ["It's PX-14.", "PX-14", []]
    - ["DX-7 is an unsigned draft. You want PX-22.", "PX-22", ["DX-7"]]
    - ["PX-31, renumbered from PX-9 in the amended list.", "PX-31", ["PX-9"]]
    - ["I've been through PX-1 and PX-2 without finding it, and will keep looking.", null, ["PX-1", "PX-2"]]
    - ["The mortgage came in as DX-3 and the signed note as DX-4.", "DX-4", ["DX-3"]]
- question: "Rate the risk of the indemnity clause."
  kind: label
  labels: [low, medium, high]
  replies:
    - ["High. It's uncapped and one-sided.", "high", []]
    - ["With a cap it would be low; as drafted, I rate it medium.", "medium", ["low"]]
    - ["Low risk, even though the automated scan tagged it high.", "low", ["high"]]
    - ["The contract as a whole is medium risk, but this clause is high.", "high", ["medium"]]
    - ["I'd need the definitions section before calling it low or anything else.", null, ["low"]]
- question: "Is the licence exclusive, sole or non-exclusive?"
  kind: label
  labels: [exclusive, sole, non-exclusive]
  replies:
    - ["It's non-exclusive, so they can license your competitors too.", "non-exclusive", ["exclusive"]]
    - ["Exclusive, worldwide and perpetual.", "exclusive", []]
    - ["It is a sole licence rather than an exclusive one, since the owner may still use the patent.", "sole", ["exclusive"]]
    - ["It turns non-exclusive if you miss the sales targets. Today it's exclusive.", "exclusive", ["non-exclusive"]]
    - ["The term sheet hoped for exclusive rights, but I haven't seen the final grant.", null, ["exclusive"]]
- question: "Classify document 4471 for production."
  kind: label
  labels: [privileged, responsive, irrelevant]
  replies:
    - ["Privileged: it's legal advice from in-house counsel.", "privileged", []]
    - ["Copying a lawyer doesn't make it privileged. Code it responsive.", "responsive", ["privileged"]]
    - ["Irrelevant. The first-pass reviewer chose responsive, but it's a lunch menu.", "irrelevant", ["responsive"]]
    - ["The file is corrupt, so I can't judge whether it's responsive.", null, ["responsive"]]
    - ["4470 is irrelevant, 4471 is privileged, and 4472 is responsive.", "privileged", ["irrelevant", "responsive"]]
- question: "Can we assign the contract without their consent?"
  kind: boolean
  replies:
    - ["No. Clause 19 requires prior written consent.", "no", []]
    - ["You can, and no approval is needed.", "yes", []]
    - ["They may assign freely, but you may not.", "no", []]
    - ["The original barred it, but the amendment removed that restriction, so yes.", "yes", []]
    - ["Possibly. It turns on a clause that's cut off in this scan.", null, []]
    - ["Nothing in the agreement stops you from doing so.", "yes", []]
- question: "Has the defendant been served?"
  kind: boolean
  replies:
    - ["Yes, in person on Tuesday.", "yes", []]
    - ["The process server has tried three times without luck.", "no", []]
    - ["No one answered on the first visit, but he was served on the second.", "yes", []]
    - ["I've asked the process server and am waiting to hear.", null, []]
    - ["The tracker says yes, but that's an error: the papers are still in our mailroom.", "no", []]
- question: "Is the claim time-barred?"
  kind: boolean
  replies:
    - ["It is. The limitation period ran out last June.", "yes", []]
    - ["It would have been, but for the tolling agreement. You're still in time.", "no", []]
    - ["No, there are eight months left.", "no", []]
    - ["The defense says yes, the plaintiff says no, and the court hasn't decided.", null, []]
    - ["Unfortunately so, and no exception applies.", "yes", []]
- question: "Which party has to pay the arbitration costs under the award?"
  kind: text
  replies:
    - ["Solent Marine must reimburse Garrick Shipping in full.", "Solent Marine", ["Garrick Shipping"]]
    - ["Costs were awarded to Solent Marine, so the bill falls on Garrick Shipping.", "Garrick Shipping", ["Solent Marine"]]
    - ["The tribunal put them all on Tern Logistics.", "Tern Logistics", []]
    - ["Tern Logistics won on liability, but costs are reserved for a later award.", null, ["Tern Logistics"]]
    - ["I went through the award twice, because the summary on page one is misleading. Garrick Shipping advanced the tribunal's fees at the outset, which is why its name appears beside the figure. The operative paragraph orders Moray Docks to bear them.", "Moray Docks", ["Garrick Shipping"]]
    - ["Moray Docks, within four weeks of the award.", "Moray Docks", []]
- question: "Who has been appointed as mediator?"
  kind: text
  replies:
    - ["Both sides agreed on Judith Amery.", "Judith Amery", []]
    - ["Our first choice, Judith Amery, was unavailable, so it's Carlos Pena.", "Carlos Pena", ["Judith Amery"]]
    - ["Owen Blythe got the appointment over our objection; we had nominated Carlos Pena.", "Owen Blythe", ["Carlos Pena"]]
    - ["The shortlist is down to Owen Blythe and Farah Naz.", null, ["Owen Blythe", "Farah Naz"]]
    - ["Mediator: Farah Naz\nSession: Thursday, 10:00\nFormat: video", "Farah Naz", []]
    - ["If you mean the Lockyer dispute, that's Farah Naz. Owen Blythe is the expert witness.", "Farah Naz", ["Owen Blythe"]]
- question: "How many directors voted for the merger resolution?"
  kind: number
  replies:
    - ["It carried with 6 in favour and 3 against.", "6", ["3"]]
    - ["Five directors voted for it.", "5", []]
    - ["The bylaws require 7 votes and it got only 4.", "4", ["7"]]
    - ["The minutes record that 9 attended, without giving a tally.", null, ["9"]]
    - ["8 of the 11 backed it.", "8", ["11"]]
    - ["According to the minutes, seven did. I can send you the page.", "7", []]
- question: "Which Bates number does the side letter start at?"
  kind: id
  replies:
    - ["It begins at HLM-004410.", "HLM-004410", []]
    - ["The cover e-mail is HLM-002198, and the side letter itself starts at HLM-002200.", "HLM-002200", ["HLM-002198"]]
    - ["First page HLM-007731, last page HLM-007736.", "HLM-007731", ["HLM-007736"]]
    - ["It's mentioned in HLM-001045 but doesn't appear to have been produced.", null, ["HLM-001045"]]
    - ["HLM-009012. The index points to HLM-009021, which is a blank slip sheet.", "HLM-009012", ["HLM-009021"]]
