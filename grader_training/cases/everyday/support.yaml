# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of ticket 48213?"
  kind: text
  replies:
    - ["Ticket 48213 is pending. We're waiting on a screenshot from the customer.", "pending", []]
    - ["It was marked solved on Monday, but the customer wrote back and it's open again.", "open", ["solved"]]
    - ["Solved. It will flip to closed automatically after four days without a reply.", "solved", ["closed"]]
    - ["Far from being resolved, I'm afraid: 48213 is on hold while the vendor investigates.", "on hold", ["resolved"]]
    - ["I can see 48231, which is closed, but nothing under 48213. Could two digits have been swapped?", null, ["closed"]]
    - ["The ticket left the pending state at 09:12 and is now **closed**.", "closed", ["pending"]]
- question: "Who is working on my printer ticket?"
  kind: text
  replies:
    - ["That would be Hana Morrell. She'll be in touch this afternoon.", "Hana Morrell", []]
    - ["Devin Oakes took it over from Hana Morrell when she went on leave.", "Devin Oakes", ["Hana Morrell"]]
    - ["Although the acknowledgement was signed by Paul Ferris, the technician on the job is Ivy Tran.", "Ivy Tran", ["Paul Ferris"]]
    - ["Nobody has picked it up yet. Devin Oakes often does printers, so I could nudge him.", null, ["Devin Oakes"]]
    - ["Paul Ferris has it. If you don't hear back by Friday, contact his supervisor, Greta Lund.", "Paul Ferris", ["Greta Lund"]]
- question: "Which plan is the Harlow Dental account on?"
  kind: text
  replies:
    - ["Plan: Business\nSeats: 14\nBilling cycle: annual", "Business", []]
    - ["They outgrew Starter last spring and have been on Growth ever since.", "Growth", ["Starter"]]
    - ["Harlow Dental is on Starter. The audit log they're asking for needs Enterprise.", "Starter", ["Enterprise"]]
    - ["A downgrade to Basic is queued for the end of the term; for the time being they remain on Premium.", "Premium", ["Basic"]]
    - ["Harlow Design has Growth and Harlow Dental has Enterprise. The two are easy to confuse in search.", "Enterprise", ["Growth"]]
    - ["We offer Starter, Growth and Enterprise. You can see which one an account has under Settings > Plan.", null, ["Starter", "Growth", "Enterprise"]]
- question: "The customer is chasing us about the VPN outage. What priority does the ticket have right now?"
  kind: text
  replies:
    - ["It's set to urgent.", "urgent", []]
    - ["The customer typed URGENT in the subject line, but triage rated it normal.", "normal", ["urgent"]]
    - ["High, bumped from low about an hour ago.", "high", ["low"]]
    - ["Still low. Given the impact, I'd suggest making it high. Shall I?", "low", ["high"]]
    - ["The priority field is blank. Outages would usually be treated as urgent.", null, ["urgent"]]
    - ["Once the workaround was in place, we dropped it from urgent to medium.", "medium", ["urgent"]]
- question: "Which team was the ticket first routed to?"
  kind: text
  replies:
    - ["It went to Networking first, and they passed it along to Desktop Support.", "Networking", ["Desktop Support"]]
    - ["Security holds it today, but its first stop was the Service Desk.", "Service Desk", ["Security"]]
    - ["The first entry in the routing log is Billing, at 08:04.", "Billing", []]
    - ["Routing history:\n1. Onboarding (Tue 10:15)\n2. Integrations (Tue 14:40)\n3. Platform (Wed 09:00)\n\nSo it began with Onboarding.", "Onboarding", ["Integrations", "Platform"]]
    - ["All I can see is the current group, Platform. The earlier routing has been purged.", null, ["Platform"]]
- question: "Tell me the state of my subscription."
  kind: text
  replies:
    - ["Good news, your subscription is active and there's nothing you need to do.", "active", []]
    - ["You haven't been cancelled, don't worry. The subscription is just paused.", "paused", ["cancelled"]]
    - ["It stopped being active on 30 June and now shows as expired.", "expired", ["active"]]
    - ["It's past due. Update your card this week to avoid being suspended.", "past due", ["suspended"]]
    - ["Your subscription is cancelled. Would you like me to make it active again?", "cancelled", ["active"]]
    - ["Before I can say whether it's active, I need the email address on the account.", null, ["active"]]
- question: "Who opened ticket 7740?"
  kind: text
  replies:
    - ["It was opened by Lorna Petrie through the web portal.", "Lorna Petrie", []]
    - ["Sam Okafor closed the ticket that Bea Whitlock had opened.", "Bea Whitlock", ["Sam Okafor"]]
    - ["Requester: Tomas Reyl\nAssignee: Lorna Petrie\nCC: Anil Shah", "Tomas Reyl", ["Lorna Petrie", "Anil Shah"]]
    - ["Anil Shah raised it, with Bea Whitlock copied in.", "Anil Shah", ["Bea Whitlock"]]
    - ["Either Sam Okafor or Tomas Reyl; it came from a mailbox they share, and it's unsigned.", null, ["Sam Okafor", "Tomas Reyl"]]
- question: "Through which channel did this complaint come in?"
  kind: text
  replies:
    - ["By phone, just after 9 on Tuesday.", "phone", []]
    - ["We replied by email, but the complaint itself arrived over chat.", "chat", ["email"]]
    - ["It came in via WhatsApp after the customer gave up on the phone queue.", "WhatsApp", ["phone"]]
    - ["Unlike her previous two, which were chat conversations, this one was an email.", "email", ["chat"]]
    - ["The source wasn't recorded. I can only rule out chat, since that was down all day.", null, ["chat"]]
- question: "What was the root cause of the login failures in incident 311?"
  kind: text
  replies:
    - ["The post-mortem puts it down to an expired certificate.", "expired certificate", []]
    - ["We suspected a DNS error for the first hour. It turned out to be clock drift on the auth server.", "clock drift", ["DNS error"]]
    - ["A full disk was to blame, rather than the firewall rule mentioned on the status page.", "full disk", ["firewall rule"]]
    - ["Engineers have ruled out an expired certificate and are still digging.", null, ["expired certificate"]]
    - ["Incident 310 was the memory leak. This one was caused by a firewall rule.", "firewall rule", ["memory leak"]]
    - ["Root cause: DNS error. The database timeout that users saw was only a symptom.", "DNS error", ["database timeout"]]
- question: "Which browser was the user on when the upload failed?"
  kind: text
  replies:
    - ["Firefox, according to the session log.", "Firefox", []]
    - ["The upload works for her in Chrome; Safari is where it broke.", "Safari", ["Chrome"]]
    - ["He was using Edge. I've asked him to retry in Firefox.", "Edge", ["Firefox"]]
    - ["She says Safari, but the user agent on the failed request leaves no doubt that it was Chrome.", "Chrome", ["Safari"]]
    - ["The ticket doesn't say. Our tester tried Edge and couldn't reproduce the problem.", null, ["Edge"]]
- question: "What role does Mina Castell have in our workspace?"
  kind: text
  replies:
    - ["Mina is an **editor**. She joined on 4 March.", "editor", []]
    - ["Her request to become an admin hasn't been approved, so she's a viewer.", "viewer", ["admin"]]
    - ["| User | Role |\n|---|---|\n| Milo Castell | guest |\n| Mina Castell | admin |\n| Nora Bell | editor |", "admin", ["guest", "editor"]]
    - ["She's the owner. New invitees default to member, but she created the workspace.", "owner", ["member"]]
    - ["Formerly an editor, Mina has been a guest since her contract ended.", "guest", ["editor"]]
    - ["Only an admin can view other people's roles, so I can't share that with you.", null, ["admin"]]
- question: "In which city is our account's data hosted?"
  kind: text
  replies:
    - ["Your data lives in our Frankfurt data centre.", "Frankfurt", []]
    - ["Dublin. The migration to Stockholm won't begin before autumn.", "Dublin", ["Stockholm"]]
    - ["While your company address is in Auckland, the workspace is hosted in Sydney.", "Sydney", ["Auckland"]]
    - ["We shut down the London site last year and moved you to Amsterdam.", "Amsterdam", ["London"]]
    - ["I'll ask the infrastructure team to confirm whether it's Dublin, as you believe.", null, ["Dublin"]]
- question: "Name the agent with the best satisfaction score last month."
  kind: text
  replies:
    - ["Kofi Brandt, with 98% positive ratings.", "Kofi Brandt", []]
    - ["Elsa Moreno edged out Kofi Brandt by half a point.", "Elsa Moreno", ["Kofi Brandt"]]
    - ["Elsa Moreno was beaten only by Ravi Dunn.", "Ravi Dunn", ["Elsa Moreno"]]
    - ["Ravi Dunn solved the most tickets, though on satisfaction the winner was June Hallam.", "June Hallam", ["Ravi Dunn"]]
    - ["1. Otto Price, 4.9\n2. June Hallam, 4.7\n3. Kofi Brandt, 4.6", "Otto Price", ["June Hallam", "Kofi Brandt"]]
    - ["Last month's surveys haven't been tallied. Otto Price led the month before.", null, ["Otto Price"]]
- question: "Which product is ticket 9902 about?"
  kind: text
  replies:
    - ["It concerns MailPilot. The user can't attach files over 10 MB.", "MailPilot", []]
    - ["Filed under TimeNest by mistake, it's really about ShiftBoard.", "ShiftBoard", ["TimeNest"]]
    - ["DocHarbor. The customer also licenses MailPilot but reports no trouble with it.", "DocHarbor", ["MailPilot"]]
    - ["My first search pulled up 9920, a ShiftBoard issue. Searching again with the exact number gives a TimeNest ticket about missing hours.", "TimeNest", ["ShiftBoard"]]
    - ["It isn't a DocHarbor ticket, that much I can tell you.", null, ["DocHarbor"]]
- question: "Why did Fenwick Labs cancel? Give the recorded reason."
  kind: text
  replies:
    - ["The exit survey says \"too expensive\".", "too expensive", []]
    - ["You might expect poor support after that outage, but the reason they selected was missing features.", "missing features", ["poor support"]]
    - ["Low usage is what's on record. They made a point of saying price had nothing to do with it.", "low usage", ["price"]]
    - ["They skipped the survey. For customers of their size the commonest reason is price.", null, ["price"]]
    - ["Recorded reason: business closed (corrected from \"missing features\" after we phoned them).", "business closed", ["missing features"]]
- question: "What language is set on this customer's profile?"
  kind: text
  replies:
    - ["The profile language is Portuguese.", "Portuguese", []]
    - ["She writes to us in English, yet her profile is set to Dutch.", "Dutch", ["English"]]
    - ["French, which explains why he isn't getting the German notifications he wanted.", "French", ["German"]]
    - ["Someone switched it to Spanish on Friday and it was put back to English the next morning.", "English", ["Spanish"]]
    - ["Would you like me to set it to Italian?", null, ["Italian"]]
- question: "Which two-factor method is enabled on my account?"
  kind: text
  replies:
    - ["You're using an authenticator app. It was set up on 12 January.", "authenticator app", []]
    - ["You replaced SMS with a security key in August.", "security key", ["SMS"]]
    - ["Just SMS at present. We recommend an authenticator app, which is harder to intercept.", "SMS", ["authenticator app"]]
    - ["Setup of the security key was never finished, leaving email code as your only method.", "email code", ["security key"]]
    - ["For your protection I can't disclose that in chat. The options in general are SMS and authenticator app.", null, ["SMS", "authenticator app"]]
- question: "Who is the primary contact for Alder & Finch?"
  kind: text
  replies:
    - ["Hi! Their primary contact is Wendy Sato, the office manager.", "Wendy Sato", []]
    - ["Invoices go to Carl Ibsen, but the primary contact is Noor Haddad.", "Noor Haddad", ["Carl Ibsen"]]
    - ["Carl Ibsen, who succeeded Wendy Sato in May.", "Carl Ibsen", ["Wendy Sato"]]
    - ["Noor Haddad has left the firm and they haven't named a replacement.", null, ["Noor Haddad"]]
    - ["It's Wendy Sato. Sorry, I was reading the backup line. It's Liam Forde.", "Liam Forde", ["Wendy Sato"]]
    - ["Priya Nand is primary; Liam Forde is only to be called in emergencies.", "Priya Nand", ["Liam Forde"]]
- question: "What happened to my request for a new laptop?"
  kind: text
  replies:
    - ["It was approved this morning, and IT will email you about collection.", "approved", []]
    - ["Your manager would have liked to see it approved, but Finance rejected it.", "rejected", ["approved"]]
    - ["Neither approved nor rejected: it has been deferred to next quarter.", "deferred", ["approved", "rejected"]]
    - ["The monitor request was approved. The laptop one was withdrawn.", "withdrawn", ["approved"]]
    - ["Once a request is approved you get an automatic email. I can't look up individual ones from here.", null, ["approved"]]
    - ["Approved on appeal, after being rejected the first time round.", "approved", ["rejected"]]
- question: "Which company has the most open tickets?"
  kind: text
  replies:
    - ["Brightwell Foods has the most, at 23.", "Brightwell Foods", []]
    - ["Corvid Media has overtaken Brightwell Foods this week, 27 to 23.", "Corvid Media", ["Brightwell Foods"]]
    - ["Counting closed tickets too it would be Corvid Media. For open ones alone, Tansy Hotels is top.", "Tansy Hotels", ["Corvid Media"]]
    - ["Oakum Freight, followed at some distance by Tansy Hotels and Pell Optics.", "Oakum Freight", ["Tansy Hotels", "Pell Optics"]]
    - ["The report timed out after loading only Pell Optics, so I have nothing to compare.", null, ["Pell Optics"]]
- question: "What support tier did Marlowe Press have before the renewal?"
  kind: text
  replies:
    - ["They had Silver up to the renewal.", "Silver", []]
    - ["They're Platinum now, having come up from Gold.", "Gold", ["Platinum"]]
    - ["Bronze. Renewing is what took them to Silver.", "Bronze", ["Silver"]]
    - ["At renewal they traded Platinum for Gold to save money.", "Platinum", ["Gold"]]
    - ["The old contract isn't in the system; I only have the new Gold one.", null, ["Gold"]]
- question: "Which US state is on the account's service address? Two-letter code please."
  kind: text
  replies:
    - ["OR", "OR", []]
    - ["OK, I've checked: the service address is in ME.", "ME", ["OK"]]
    - ["Service is delivered in IN, while the bills are mailed to OH.", "IN", ["OH"]]
    - ["HI! The state on that address is CO.", "CO", ["HI"]]
    - ["It's WA. The ID on the account is 55102, in case you need it.", "WA", ["ID"]]
    - ["There's no service address on file, only a billing one in TX.", null, ["TX"]]
- question: "To whom was the chat escalated?"
  kind: text
  replies:
    - ["It went up to Farah Quinn, the shift lead.", "Farah Quinn", []]
    - ["Ben Adler escalated it to Rosa Klein at 14:20.", "Rosa Klein", ["Ben Adler"]]
    - ["Ben Adler received the escalation from Farah Quinn.", "Ben Adler", ["Farah Quinn"]]
    - ["The customer demanded Rosa Klein, who was off that day, so it was handed to Yusuf Marsh.", "Yusuf Marsh", ["Rosa Klein"]]
    - ["It never was escalated. Yusuf Marsh would have been next in line.", null, ["Yusuf Marsh"]]
- question: "How often am I billed for the subscription?"
  kind: text
  replies:
    - ["You're billed monthly, on the 5th.", "monthly", []]
    - ["The pricing page quotes a monthly figure, but your charge is taken annually.", "annually", ["monthly"]]
    - ["Quarterly. Paying annually instead would save you 15%.", "quarterly", ["annually"]]
    - ["Usage reports arrive weekly; billing happens monthly.", "monthly", ["weekly"]]
    - ["That depends on whether you chose monthly or annually at signup.", null, ["monthly", "annually"]]
- question: "A user can't sign in. What state is the jmercer account in?"
  kind: text
  replies:
    - ["It's locked after five bad password attempts.", "locked", []]
    - ["HR had it disabled on Friday. If it were merely locked, a reset would fix it.", "disabled", ["locked"]]
    - ["I expected to find it locked, but the account is active, so the trouble lies elsewhere.", "active", ["locked"]]
    - ["jmercer2 is active; jmercer is suspended.", "suspended", ["active"]]
    - ["The account is unverified. It becomes verified when he clicks the link we sent.", "unverified", ["verified"]]
    - ["Let me query the directory to see if it's been disabled.", null, ["disabled"]]
- question: "Which add-on did the customer remove?"
  kind: text
  replies:
    - ["They removed Call Recording on 8 April.", "Call Recording", []]
    - ["They kept Extra Storage and dropped Advanced Analytics.", "Advanced Analytics", ["Extra Storage"]]
    - ["Extra Storage came off the same day that Custom Domains was added.", "Extra Storage", ["Custom Domains"]]
    - ["They talked about removing Call Recording, but I see no change on the account.", null, ["Call Recording"]]
    - ["Custom Domains is the one that's gone. Call Recording is untouched.", "Custom Domains", ["Call Recording"]]
- question: "What resolution code did the agent put on the ticket?"
  kind: text
  replies:
    - ["Resolution code: user error", "user error", []]
    - ["She chose duplicate, since the parent ticket is the one that gets marked fixed.", "duplicate", ["fixed"]]
    - ["Instead of fixed, he entered cannot reproduce.", "cannot reproduce", ["fixed"]]
    - ["The code is fixed, though QA thinks workaround would have been more honest.", "fixed", ["workaround"]]
    - ["None so far. The form is showing its placeholder, \"e.g. duplicate\".", null, ["duplicate"]]
- question: "How many seats are on our subscription?"
  kind: number
  replies:
    - ["You have 25 seats.", "25", []]
    - ["Only 31 of your 40 seats are in use.", "40", ["31"]]
    - ["18, after you added 6 to the original 12.", "18", ["6", "12"]]
    - ["The quote for 75 seats is still unsigned, so the count stays at 50.", "50", ["75"]]
    - ["Your plan allows up to 100, but I can't see how many you actually bought.", null, ["100"]]
    - ["There are 9 in all: 2 for admins and 7 for agents.", "9", ["2", "7"]]
- question: "How many minutes did the first response take on ticket 2086?"
  kind: number
  replies:
    - ["The first response went out after 42 minutes.", "42", []]
    - ["Against a target of 60 minutes, we answered in 17.", "17", ["60"]]
    - ["It took 95 minutes, which is 35 over the SLA.", "95", ["35"]]
    - ["Ticket 2086 got its first reply in 8 minutes and was resolved in 130.", "8", ["2086", "130"]]
    - ["No one has responded yet. The team average is 28 minutes.", null, ["28"]]
- question: "What will I pay per month once the promotion ends?"
  kind: number
  replies:
    - ["It'll be $29 a month.", "29", []]
    - ["You pay $9.99 today, rising to $14.99 when the offer runs out.", "14.99", ["9.99"]]
    - ["$48, as the $12 discount falls away.", "48", ["12"]]
    - ["New customers are charged $39, but your post-promotion rate is locked at $34.", "34", ["39"]]
    - ["I can see the promotional $19, but not the rate that follows it. Billing can tell you.", null, ["19"]]
    - ["After month 6 the regular price of **$22.50** applies.", "22.50", ["6"]]
- question: "Count the unassigned tickets in the queue."
  kind: number
  replies:
    - ["There are 14 unassigned tickets at the moment.", "14", []]
    - ["The queue holds 112 tickets, and 19 have no assignee.", "19", ["112"]]
    - ["Down to 3 from 26 this morning. Nice work, team!", "3", ["26"]]
    - ["The first page showed 50, so I kept paging and found another 13, making 63.", "63", ["50", "13"]]
    - ["0. All 47 have an owner.", "0", ["47"]]
    - ["The search failed with error 503, so I don't have a count.", null, ["503"]]
- question: "How many days are left in my trial?"
  kind: number
  replies:
    - ["You've got 11 days to go. Enjoy!", "11", []]
    - ["You're 9 days into a 14-day trial, which leaves 5.", "5", ["9", "14"]]
    - ["Just 2, though I can add 7 more if you'd like.", "2", ["7"]]
    - ["Trials run for 30 days. When did you sign up?", null, ["30"]]
    - ["The banner saying 4 days is out of date. With your extension it's 18.", "18", ["4"]]
- question: "What rating did the customer give after the call?"
  kind: number
  replies:
    - ["She gave it a 4 and wrote \"quick and polite\".", "4", []]
    - ["2 out of 5, unfortunately.", "2", ["5"]]
    - ["He first clicked 1, then changed it to 5, saying he'd misread the scale.", "5", ["1"]]
    - ["This call got a 3, well under the agent's usual 4.6.", "3", ["4.6"]]
    - ["The survey is unanswered. Her previous call was rated 5.", null, ["5"]]
- question: "How much storage, in GB, is the account using?"
  kind: number
  replies:
    - ["Current usage is 73.4 GB.", "73.4", []]
    - ["Of the 200 GB included, 164 GB is taken.", "164", ["200"]]
    - ["38 GB used, 12 GB free.", "38", ["12"]]
    - ["Emptying the trash would bring it to 61 GB. As things stand it's 88 GB.", "88", ["61"]]
    - ["- Attachments: 41 GB\n- Recordings: 16 GB\n- **Total: 57 GB**", "57", ["41", "16"]]
    - ["The meter is being recalculated. All I can confirm is the 500 GB quota.", null, ["500"]]
- question: "What percentage of tickets met the SLA in October?"
  kind: number
  replies:
    - ["October came in at 93.1%.", "93.1", []]
    - ["We were aiming for 95% and managed 89%.", "89", ["95"]]
    - ["96.4%, compared with 91.8% in September.", "96.4", ["91.8"]]
    - ["With 8% breaching, 92% were within the SLA.", "92", ["8"]]
    - ["One dashboard says 90% and the other 94%, and I can't tell which is right.", null, ["90", "94"]]
- question: "How many times has this ticket been reopened?"
  kind: number
  replies:
    - ["It has been reopened 3 times, most recently yesterday.", "3", []]
    - ["The customer says 5 times; the audit trail shows 2.", "2", ["5"]]
    - ["4 reopens across 21 messages.", "4", ["21"]]
    - ["Tier 2 has had to reopen it 6 times.", "6", ["2"]]
    - ["We don't track reopens. I can see 7 status changes, but not what they were.", null, ["7"]]
- question: "We were down for most of Tuesday. How big a service credit did we get?"
  kind: number
  replies:
    - ["A credit of $150 has been added to your account. Sorry again for the disruption.", "150", []]
    - ["You asked for $500, and $320 was granted.", "320", ["500"]]
    - ["$84, which is 10% of your $840 monthly fee.", "84", ["10", "840"]]
    - ["For the 7 hours of downtime we credited $210. Call 555-0142 with any questions.", "210", ["7"]]
    - ["Credits can be as much as $1,000, but yours hasn't been worked out yet.", null, ["1000"]]
    - ["The $60 in our first email was a typo. You received $600.", "600", ["60"]]
- question: "What's our API limit in requests per minute?"
  kind: number
  replies:
    - ["Your limit is 1,200 requests per minute.", "1200", []]
    - ["The default is 300, but your account has an override of 900.", "900", ["300"]]
    - ["You're getting 429 errors because you peaked at 740 and the cap is 600.", "600", ["429", "740"]]
    - ["250 a minute. Enterprise customers get 2,000.", "250", ["2000"]]
    - ["I've put in a request to raise it to 1,500, though I can't view the present setting.", null, ["1500"]]
- question: "How many users were affected by the sync bug?"
  kind: number
  replies:
    - ["In total, 412 users were affected.", "412", []]
    - ["Early estimates said 2,000. The confirmed figure is 1,340.", "1340", ["2000"]]
    - ["It hit 86 users at 11 companies.", "86", ["11"]]
    - ["Just 15 people reported it, but the logs show that 230 were affected.", "230", ["15"]]
    - ["We emailed all 5,600 users as a precaution, because we don't know who was affected.", null, ["5600"]]
- question: "How many tickets did Ines close last week?"
  kind: number
  replies:
    - ["Ines closed 37. Want the list?", "37", []]
    - ["Marco closed 44 to Ines's 52.", "52", ["44"]]
    - ["| Agent | Assigned | Closed |\n|---|---|---|\n| Marco | 40 | 35 |\n| Ines | 33 | 29 |", "29", ["40", "35", "33"]]
    - ["She got through 48, two short of her goal of 50.", "48", ["50"]]
    - ["She's at 12 for this week. Last week's data hasn't synced.", null, ["12"]]
    - ["Last week? 61, her best yet.", "61", []]
- question: "What's the fee if I cancel my contract today?"
  kind: number
  replies:
    - ["Cancelling today costs £45.", "45", []]
    - ["Wait until March and it falls to £20; today you'd pay £80.", "80", ["20"]]
    - ["£0. The usual £35 charge doesn't apply in the cooling-off period.", "0", ["35"]]
    - ["With 4 months remaining at £16 each, it comes to £64.", "64", ["4", "16"]]
    - ["It's definitely not the £200 you read on the forum. Our contracts team can give you the real figure.", null, ["200"]]
- question: "For how many days are deleted items kept on our plan?"
  kind: number
  replies:
    - ["Deleted items stay recoverable for 30 days.", "30", []]
    - ["It used to be 90 days, until the policy was tightened to 45.", "45", ["90"]]
    - ["Yours are kept for 60 days, versus 7 on the free tier.", "60", ["7"]]
    - ["Audit logs: 365 days. Deleted items: 14 days.", "14", ["365"]]
    - ["Help article 118 should have the retention periods, but it won't load for me.", null, ["118"]]
- question: "What extension do I dial for the IT help desk?"
  kind: number
  replies:
    - ["Dial 4400. They're in from eight.", "4400", []]
    - ["The old 2210 line is disconnected, so use 2255.", "2255", ["2210"]]
    - ["IT is on 310; 301 gets you Facilities.", "310", ["301"]]
    - ["They're in room 114, extension 5062.", "5062", ["114"]]
    - ["I don't have it, but reception on 100 may know.", null, ["100"]]
- question: "How many devices are signed in to my account?"
  kind: number
  replies:
    - ["Right now, 4 devices are signed in.", "4", []]
    - ["You're allowed 10 and are using 6.", "6", ["10"]]
    - ["There were 8, but I signed out the 5 you didn't recognise, so 3 remain.", "3", ["8", "5"]]
    - ["2: an iPhone 15 and a Windows 11 laptop.", "2", ["15", "11"]]
    - ["That's shown under Security > Sessions.", null, []]
- question: "What was the average hold time yesterday, in seconds?"
  kind: number
  replies:
    - ["Callers waited 74 seconds on average.", "74", []]
    - ["The longest wait was 610 seconds, the average 125.", "125", ["610"]]
    - ["It averaged 58 seconds over 342 calls.", "58", ["342"]]
    - ["An improvement of 20 seconds brought it to 90.", "90", ["20"]]
    - ["Yesterday's phone export is empty. We try to stay under 45 seconds.", null, ["45"]]
- question: "When does my subscription renew?"
  kind: date
  replies:
    - ["It renews on 14 March 2026.", "2026-03-14", []]
    - ["You signed up on 2 June 2025, so renewal falls on 2 June 2026.", "2026-06-02", ["2025-06-02"]]
    - ["September 1, 2026. If you want to cancel, let us know by August 2, 2026.", "2026-09-01", ["2026-08-02"]]
    - ["Your free month pushed it back from 2026-01-10 to 2026-02-10.", "2026-02-10", ["2026-01-10"]]
    - ["It won't. You cancelled on 5 May 2025.", null, ["2025-05-05"]]
    - ["Look out for a reminder on 20 November 2026, a week ahead of the renewal on 27 November 2026.", "2026-11-27", ["2026-11-20"]]
- question: "On what date was ticket 6651 resolved?"
  kind: date
  replies:
    - ["Resolved on April 9, 2025, by the network team.", "2025-04-09", []]
    - ["Created: 2025-07-01\nFirst reply: 2025-07-02\nResolved: 2025-07-08", "2025-07-08", ["2025-07-01", "2025-07-02"]]
    - ["We resolved it on 18 February 2025, having promised 12 February 2025.", "2025-02-18", ["2025-02-12"]]
    - ["It's still open, with a target of 30 October 2025.", null, ["2025-10-30"]]
    - ["While 6650 dragged on until 21 May 2025, 6651 was wrapped up on 6 May 2025.", "2025-05-06", ["2025-05-21"]]
- question: "When did this user last log in successfully?"
  kind: date
  replies:
    - ["Her last login was on 3 December 2025, from Leeds.", "2025-12-03", []]
    - ["There was a failed attempt on 19 August 2025; the last one that worked was on 30 July 2025.", "2025-07-30", ["2025-08-19"]]
    - ["Not since January 15, 2025.", "2025-01-15", []]
    - ["2025-10-11, two days after the password reset of 2025-10-09.", "2025-10-11", ["2025-10-09"]]
    - ["The account was created on 4 March 2025 and has never been used.", null, ["2025-03-04"]]
- question: "What date is the engineer coming out?"
  kind: date
  replies:
    - ["You're booked for Tuesday 13 January 2026, in the morning.", "2026-01-13", []]
    - ["We couldn't do 5 February 2026 as you'd hoped, so the visit is on 9 February 2026.", "2026-02-09", ["2026-02-05"]]
    - ["On 24 March 2026. Please disregard the text that mentioned 17 March 2026.", "2026-03-24", ["2026-03-17"]]
    - ["Nothing is booked yet. Would 7 April 2026 or 8 April 2026 suit you?", null, ["2026-04-07", "2026-04-08"]]
    - ["The appointment is May 12, 2026, with May 14, 2026 held as a fallback in case of rain.", "2026-05-12", ["2026-05-14"]]
- question: "Which ticket was mine merged into?"
  kind: id
  replies:
    - ["It was merged into TK-3307, and you'll get updates there.", "TK-3307", []]
    - ["TK-4120 has absorbed your ticket, TK-4188.", "TK-4120", ["TK-4188"]]
    - ["Both TK-2291 and TK-2295 were folded into TK-2260.", "TK-2260", ["TK-2291", "TK-2295"]]
    - ["It's linked to TK-5014, but no merge has taken place.", null, ["TK-5014"]]
    - ["TK-7702. The note that says TK-7720 has a typo.", "TK-7702", ["TK-7720"]]
- question: "What email address do I log in with?"
  kind: id
  replies:
    - ["Use dana.roe@example.com to sign in.", "dana.roe@example.com", []]
    - ["Receipts go to accounts@example.org, but your login is d.roe@example.org.", "d.roe@example.org", ["accounts@example.org"]]
    - ["It's still dana@example.net, because the change to droe@example.com was never confirmed.", "dana@example.net", ["droe@example.com"]]
    - ["I can't reveal that here. Please write to help@example.com with proof of identity.", null, ["help@example.com"]]
    - ["Your login is roe.d@example.com. Reset links come from noreply@example.com, so check your spam folder.", "roe.d@example.com", ["noreply@example.com"]]
- question: "Which knowledge base article fixed the customer's problem?"
  kind: id
  replies:
    - ["KB-1180, \"Clearing a stuck sync\".", "KB-1180", []]
    - ["KB-204 didn't help, but the steps in KB-377 did.", "KB-377", ["KB-204"]]
    - ["It was KB-952, the successor to the retired KB-610.", "KB-952", ["KB-610"]]
    - ["We sent KB-733 and haven't heard whether it worked.", null, ["KB-733"]]
    - ["The bot suggested KB-88 and KB-91. In the end he solved it with KB-415, which he found himself.", "KB-415", ["KB-88", "KB-91"]]
- question: "Give me the asset tag of the laptop Omar has now."
  kind: id
  replies:
    - ["Asset tag: LT-00482", "LT-00482", []]
    - ["He handed in LT-00310 and walked away with LT-00577.", "LT-00577", ["LT-00310"]]
    - ["Omar has LT-00129, plugged into dock DK-00044.", "LT-00129", ["DK-00044"]]
    - ["LT-00655 is earmarked for him next month. Until then he's on LT-00201.", "LT-00201", ["LT-00655"]]
    - ["The inventory has no laptop under Omar. LT-00398 belongs to Omari, a different person.", null, ["LT-00398"]]
- question: "Classify this ticket: 'Export button does nothing since the update, and I'm paying for this.'"
  kind: label
  labels: [bug, billing, feature request]
  replies:
    - ["bug", "bug", []]
    - ["Payment gets a mention, but this isn't billing. It's a bug.", "bug", ["billing"]]
    - ["I'd file it as a feature request rather than a bug, as export was removed on purpose.", "feature request", ["bug"]]
    - ["Billing, since what the customer is really disputing is the charge.", "billing", []]
    - ["Could be bug, could be billing. I'd need the rest of the message.", null, ["bug", "billing"]]
- question: "What is the sentiment of the customer's latest message?"
  kind: label
  labels: [positive, neutral, negative]
  replies:
    - ["The latest message is clearly positive.", "positive", []]
    - ["The thread started out negative, but her last note is neutral.", "neutral", ["negative"]]
    - ["Negative. \"Thanks a lot\" only looks positive; it's sarcasm.", "negative", ["positive"]]
    - ["Warmer than neutral, so I've tagged it positive.", "positive", ["neutral"]]
    - ["The message is just an attachment I can't open. The one before it was negative.", null, ["negative"]]
- question: "Rate the churn risk for Tolliver Group."
  kind: label
  labels: [low, medium, high]
  replies:
    - ["Churn risk: **medium**", "medium", []]
    - ["Usage is low and complaints are piling up, so the risk is high.", "high", ["low"]]
    - ["Low, thanks to high adoption across their teams.", "low", ["high"]]
    - ["Last quarter I'd have said high. The new contract brings it to medium.", "medium", ["high"]]
    - ["With no usage data, it would be irresponsible to call it low or anything else.", null, ["low"]]
- question: "Is auto-renew switched on for my account?"
  kind: boolean
  replies:
    - ["Yes, it is.", "yes", []]
    - ["It was until last Thursday, when you turned it off.", "no", []]
    - ["No need to worry, auto-renew is on.", "yes", []]
    - ["It's on by default for most people, but I can't see your setting.", null, []]
    - ["No. I can enable it if you say yes.", "no", []]
- question: "Did ticket 1198 breach its SLA?"
  kind: boolean
  replies:
    - ["It came close, but we replied with four minutes to spare.", "no", []]
    - ["Yes, by about two hours.", "yes", []]
    - ["No one answered until Monday, so it did breach.", "yes", []]
    - ["Ticket 1189 did. Ticket 1198 did not.", "no", []]
    - ["That depends on whether the clock was paused, which the log doesn't show.", null, []]
- question: "Does our plan include phone support?"
  kind: boolean
  replies:
    - ["It does, on weekdays, at no extra cost.", "yes", []]
    - ["Sorry, your plan covers chat and email only.", "no", []]
    - ["It didn't last year, but it's included now.", "yes", []]
    - ["You'd have to upgrade to get that.", "no", []]
    - ["Which plan are you on?", null, []]
- question: "I'm taking over the night shift and need a quick handover. Where does the mail server incident stand?"
  kind: text
  replies:
    - ["Here's the short version. We were investigating from 18:00, the cause was identified at 19:25, and a patch went out at 20:10. The incident is now in monitoring. If the queue stays clear until midnight you can mark it resolved, but please don't do that any sooner, because the same fault came back twice last week.", "monitoring", ["investigating", "identified", "resolved"]]
    - ["Resolved at 21:40, so you should have a quiet night.", "resolved", []]
    - ["The public page jumped the gun and says resolved. In reality we're still investigating.", "investigating", ["resolved"]]
    - ["The wifi incident is resolved. I wasn't on the mail server one and can't find notes on it.", null, ["resolved"]]
    - ["Status is mitigated. Mail is flowing through the backup relay, and the vendor will call you at 23:00.", "mitigated", []]
- question: "When does the Quillon support contract expire?"
  kind: date
  replies:
    - ["It runs out on 31 July 2026.", "2026-07-31", []]
    - ["I found two documents for Quillon. The first is the original agreement, which ended on 30 April 2025, and I nearly gave you that. The second is a signed extension, and it takes their cover through 30 April 2027. That's the one in force.", "2027-04-30", ["2025-04-30"]]
    - ["Expiry is 2026-10-01, with a grace period to 2026-10-15.", "2026-10-01", ["2026-10-15"]]
    - ["It's a rolling contract, begun on 6 January 2023, with no end date.", null, ["2023-01-06"]]
    - ["June 30, 2026. The renewal quote has already gone out.", "2026-06-30", []]
- question: "Which account number should I quote when I call?"
  kind: id
  replies:
    - ["Please quote AC-88214.", "AC-88214", []]
    - ["When your two accounts were combined we retired AC-10477, so give them AC-20953.", "AC-20953", ["AC-10477"]]
    - ["Yours is AC-61120. The AC-00000 printed in the guide is only a sample.", "AC-61120", ["AC-00000"]]
    - ["It's at the top of your welcome email and looks something like AC-12345.", null, ["AC-12345"]]
    - ["AC-73308 is the one. Lines are open until six.", "AC-73308", []]
