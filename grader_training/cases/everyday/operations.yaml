# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Who is on call for payments tonight?"
  kind: text
  replies:
    - ["Nadia Petrov has the pager until 09:00.", "Nadia Petrov", []]
    - ["The base schedule says Tom Reilly, but there's an override putting Jin Park on tonight.", "Jin Park", ["Tom Reilly"]]
    - ["Tom Reilly. If he doesn't acknowledge, it escalates to the manager, Olga Weiss.", "Tom Reilly", ["Olga Weiss"]]
    - ["I called `get_oncall` and got Sam Idowu, then noticed I'd passed the search team. Rerunning it for payments returns Leah Stern.", "Leah Stern", ["Sam Idowu"]]
    - ["The schedule API is returning errors. Jin Park had last night, but that tells us nothing about tonight.", null, ["Jin Park"]]
    - ["Olga Weiss hands over to Sam Idowu at five, so tonight is his.", "Sam Idowu", ["Olga Weiss"]]
- question: "What is the status of INC-4820?"
  kind: text
  replies:
    - ["Resolved at 14:32 UTC.", "resolved", []]
    - ["It's mitigated. We won't call it resolved until the backlog drains.", "mitigated", ["resolved"]]
    - ["It was marked resolved overnight, but the errors returned and it's been reopened.", "reopened", ["resolved"]]
    - ["```\nINC-4802  closed\nINC-4820  investigating\nINC-4821  monitoring\n```\nYours is the middle row.", "investigating", ["closed", "monitoring"]]
    - ["I'll query the tracker next to see whether it's been resolved.", null, ["resolved"]]
    - ["The public page lags behind and still says investigating. The incident is in fact closed.", "closed", ["investigating"]]
- question: "How did last night's deployment of checkout end?"
  kind: text
  replies:
    - ["It succeeded, with all health checks green.", "succeeded", []]
    - ["The build succeeded, but the deployment failed at the migration step.", "failed", ["succeeded"]]
    - ["It succeeded on retry after one failed attempt.", "succeeded", ["failed"]]
    - ["Cancelled by the release manager. The dashboard paints that red, but nothing failed.", "cancelled", ["failed"]]
    - ["The log cuts off halfway, so I can't tell whether it succeeded or failed.", null, ["succeeded", "failed"]]
    - ["It never completed: the canary tripped an alarm and it was rolled back.", "rolled back", ["completed"]]
- question: "Which region is the primary database in?"
  kind: text
  replies:
    - ["It's in `eu-west-1`.", "eu-west-1", []]
    - ["We failed over from us-east-1 to us-west-2 on Tuesday and haven't gone back.", "us-west-2", ["us-east-1"]]
    - ["eu-central-1, replicating to eu-west-1.", "eu-central-1", ["eu-west-1"]]
    - ["The module defaults to us-east-1, but our variables file sets ap-south-1, and the live instance agrees.", "ap-south-1", ["us-east-1"]]
    - ["I listed instances in us-west-2 and found only a replica. I lack access to the other regions.", null, ["us-west-2"]]
    - ["The move to eu-north-1 is next quarter's project. For now, us-east-2.", "us-east-2", ["eu-north-1"]]
- question: "Which service caused the outage?"
  kind: text
  replies:
    - ["The alerts fired on checkout, but the fault was in inventory.", "inventory", ["checkout"]]
    - ["auth-gateway ran out of connections and took billing-api down with it.", "auth-gateway", ["billing-api"]]
    - ["The postmortem pins it on the scheduler service.", "scheduler", []]
    - ["I've ruled out billing-api and am still going through the traces.", null, ["billing-api"]]
    - ["I began with the error logs for search-api, since it had been deployed most recently, and found nothing unusual. The traces showed every slow request waiting on session-store, whose memory was exhausted at 02:14. That's the cause.", "session-store", ["search-api"]]
    - ["It was notifier. Early chat messages blamed auth-gateway, unfairly.", "notifier", ["auth-gateway"]]
- question: "What team owns the image-resizer service?"
  kind: text
  replies:
    - ["Media owns it, according to the catalog.", "Media", []]
    - ["Platform built it and handed it to Storefront, who own it now.", "Storefront", ["Platform"]]
    - ["It belongs to Platform, though Mobile is its heaviest user.", "Platform", ["Mobile"]]
    - ["The owners file names Growth, a team that was disbanded. I can't identify a current owner.", null, ["Growth"]]
    - ["Not Media, surprisingly. It's Core Infra.", "Core Infra", ["Media"]]
    - ["Service: image-resizer\nOwner: Mobile\nTier: 2", "Mobile", []]
- question: "What OS does build-07 run?"
  kind: text
  replies:
    - ["Debian, fully patched as of Sunday.", "Debian", []]
    - ["The inventory claims CentOS, but `/etc/os-release` on the machine says Rocky Linux, so the inventory is wrong.", "Rocky Linux", ["CentOS"]]
    - ["The host runs Ubuntu; only the containers on it use Alpine.", "Ubuntu", ["Alpine"]]
    - ["The login timed out. Its siblings run Ubuntu, but I couldn't check this one.", null, ["Ubuntu"]]
    - ["It's the last Windows Server machine in an otherwise Debian fleet.", "Windows Server", ["Debian"]]
- question: "What state is the worker pod in?"
  kind: text
  replies:
    - ["`Running`, with no restarts.", "Running", []]
    - ["It's stuck in Pending and can't get to Running until a node frees up.", "Pending", ["Running"]]
    - ["After I fixed the secret, it left CrashLoopBackOff and is Running.", "Running", ["CrashLoopBackOff"]]
    - ["```\nNAME        STATUS\napi-6f9     Running\nworker-2c1  ImagePullBackOff\ncron-88a    Completed\n```", "ImagePullBackOff", ["Running", "Completed"]]
    - ["I've applied the manifest, so it should eventually reach Running, but I haven't looked.", null, ["Running"]]
    - ["Terminating. It was Running until the node drain began.", "Terminating", ["Running"]]
- question: "In which environment is the new search flag switched on?"
  kind: text
  replies:
    - ["Only in staging; production is still off.", "staging", ["production"]]
    - ["It's on in production.", "production", []]
    - ["dev: off\nqa: on\nproduction: off", "qa", ["dev", "production"]]
    - ["In pre-production, ahead of a production launch next week.", "pre-production", ["production"]]
    - ["The ticket asks for it in staging. I can't read the flag service to see what was done.", null, ["staging"]]
    - ["We turned it off in qa and on in sandbox.", "sandbox", ["qa"]]
- question: "Who triggered the rollback?"
  kind: text
  replies:
    - ["The audit log shows Ivan Kostic at 03:12.", "Ivan Kostic", []]
    - ["Mira Shah's release was rolled back by Doug Lantz.", "Doug Lantz", ["Mira Shah"]]
    - ["Mira Shah ran it, on the advice of Ivan Kostic.", "Mira Shah", ["Ivan Kostic"]]
    - ["Doug Lantz was on call then, but the log doesn't record who did it.", null, ["Doug Lantz"]]
    - ["Ivan Kostic tried and got a permission error. The rollback that went through was started by Ama Owusu.", "Ama Owusu", ["Ivan Kostic"]]
- question: "Which host is the cluster leader right now?"
  kind: text
  replies:
    - ["node-b holds the lease.", "node-b", []]
    - ["node-a stepped down, and node-c won the election.", "node-c", ["node-a"]]
    - ["node-a is leader, with node-b and node-c following.", "node-a", ["node-b", "node-c"]]
    - ["Both node-a and node-d claim leadership. This looks like a split brain, and I can't tell which is valid.", null, ["node-a", "node-d"]]
    - ["If node-d goes down, node-b will take over, but node-d is leading happily at present.", "node-d", ["node-b"]]
    - ["I sent the status query to node-c, which reports that the leader is node-e.", "node-e", ["node-c"]]
- question: "What database does the orders service use?"
  kind: text
  replies:
    - ["PostgreSQL.", "PostgreSQL", []]
    - ["The README talks about MongoDB, but that's years out of date. The connection string is for MySQL.", "MySQL", ["MongoDB"]]
    - ["It uses PostgreSQL, with SQLite standing in for unit tests only.", "PostgreSQL", ["SQLite"]]
    - ["They evaluated Cassandra and stuck with MariaDB.", "MariaDB", ["Cassandra"]]
    - ["There's a MySQL driver in the lockfile, but nothing imports it, so I don't know yet.", null, ["MySQL"]]
- question: "Which pipeline stage is failing?"
  kind: text
  replies:
    - ["Lint and build pass; it dies in integration.", "integration", ["lint", "build"]]
    - ["The **package** stage, with a missing-file error.", "package", []]
    - ["Lint is the culprit. Deploy shows grey only because it was skipped.", "lint", ["deploy"]]
    - ["Yesterday it was build. That's fixed, and the failure has moved to deploy.", "deploy", ["build"]]
    - ["The run is still in the build stage, and nothing's gone red so far.", null, ["build"]]
    - ["It's the smoke stage. I can rerun it if you'd like.", "smoke", []]
- question: "What branch was deployed to staging?"
  kind: text
  replies:
    - ["Staging is running `develop`.", "develop", []]
    - ["Someone deployed hotfix-login there instead of main.", "hotfix-login", ["main"]]
    - ["main, into which feature-cart had just been merged.", "main", ["feature-cart"]]
    - ["The main thing to know is that it's release-candidate.", "release-candidate", ["main"]]
    - ["The job recorded a commit but no branch name. It isn't on main.", null, ["main"]]
- question: "What log level is the API set to in production?"
  kind: text
  replies:
    - ["WARN.", "WARN", []]
    - ["The config file says INFO, but an environment variable overrides it, making the effective level DEBUG.", "DEBUG", ["INFO"]]
    - ["It's back on INFO after an hour at TRACE.", "INFO", ["TRACE"]]
    - ["For your info, it's set to ERROR.", "ERROR", ["INFO"]]
    - ["I got an error reading the config and couldn't find out.", null, ["ERROR"]]
    - ["INFO. Do you want me to raise it to DEBUG while we look into this?", "INFO", ["DEBUG"]]
- question: "Who was incident commander when the incident was first declared?"
  kind: text
  replies:
    - ["Rosa Imani closed it out, but the first commander was Carl Voss.", "Carl Voss", ["Rosa Imani"]]
    - ["Tess Huang, who passed command to Carl Voss two hours in.", "Tess Huang", ["Carl Voss"]]
    - ["Rosa Imani took command from the start.", "Rosa Imani", []]
    - ["Eli Brandt declared it and immediately named Tess Huang as commander.", "Tess Huang", ["Eli Brandt"]]
    - ["The timeline only begins at the handover to Eli Brandt, and doesn't say from whom.", null, ["Eli Brandt"]]
- question: "What's the state of change request CHG-771?"
  kind: text
  replies:
    - ["Scheduled for Saturday's window.", "scheduled", []]
    - ["It's approved but has not been implemented.", "approved", ["implemented"]]
    - ["The author says it was approved verbally. The system of record has it as rejected.", "rejected", ["approved"]]
    - ["Still a draft. It needs a backout plan before it can be submitted.", "draft", ["submitted"]]
    - ["Its parent, CHG-770, is implemented; the lookup for 771 came back empty.", null, ["implemented"]]
    - ["What was going to be postponed went ahead after all, and it's implemented.", "implemented", ["postponed"]]
- question: "Which vendor provides our CDN?"
  kind: text
  replies:
    - ["We use Edgeline.", "Edgeline", []]
    - ["Swiftcache has served all traffic since we dropped Edgeline.", "Swiftcache", ["Edgeline"]]
    - ["DNS is with Namewell, and the CDN is Brightpath.", "Brightpath", ["Namewell"]]
    - ["There's a quote from Swiftcache on the shared drive, but a quote doesn't mean we use them.", null, ["Swiftcache"]]
    - ["Edgeline, despite Brightpath's cheaper bid.", "Edgeline", ["Brightpath"]]
- question: "Which process is using the most memory on app-03?"
  kind: text
  replies:
    - ["java, at 11 GB. redis is a distant second.", "java", ["redis"]]
    - ["nginx tops the CPU list, but sorted by memory the leader is postgres.", "postgres", ["nginx"]]
    - ["It's clamd, holding roughly a third of the RAM.", "clamd", []]
    - ["| Process | RSS |\n|---|---|\n| nginx | 0.3 GB |\n| gunicorn | 6.2 GB |\n| redis | 1.9 GB |\n\ngunicorn is the largest.", "gunicorn", ["nginx", "redis"]]
    - ["The metrics agent is down. It was java last time, but I have no current data.", null, ["java"]]
- question: "What rollout strategy does the web tier use?"
  kind: text
  replies:
    - ["Blue-green, switched at the load balancer.", "blue-green", []]
    - ["We abandoned rolling updates in favour of canary releases.", "canary", ["rolling"]]
    - ["Rolling. Canary is on the roadmap, but no one has started on it.", "rolling", ["canary"]]
    - ["The batch tier uses recreate, whereas web uses canary.", "canary", ["recreate"]]
    - ["I'd recommend blue-green, if you're asking. I don't know what's configured.", null, ["blue-green"]]
- question: "Report the health of the storage cluster."
  kind: text
  replies:
    - ["Healthy, all disks online.", "healthy", []]
    - ["It's degraded, though by no means down.", "degraded", ["down"]]
    - ["Now that the rebuild is over, it has gone from degraded to healthy.", "healthy", ["degraded"]]
    - ["The probe reports unhealthy. The last healthy reading was at noon.", "unhealthy", ["healthy"]]
    - ["The monitor itself is down, so I can't say how the cluster is doing.", null, ["down"]]
    - ["Compute is healthy; storage is critical.", "critical", ["healthy"]]
- question: "What day of the week is the maintenance window?"
  kind: text
  replies:
    - ["Sunday, from 02:00 to 05:00.", "Sunday", []]
    - ["Notices go out on Monday for the Thursday window.", "Thursday", ["Monday"]]
    - ["It's Tuesday now. Saturday clashed with the billing run.", "Tuesday", ["Saturday"]]
    - ["All the runbook says is 'never on Friday'.", null, ["Friday"]]
    - ["Support would prefer Sunday, but it has always been Wednesday and still is.", "Wednesday", ["Sunday"]]
- question: "Who is ticket OPS-1290 assigned to?"
  kind: text
  replies:
    - ["Hannah Boyd picked it up an hour ago.", "Hannah Boyd", []]
    - ["Reporter: Luis Ferrer\nAssignee: Kofi Mensah\nWatcher: Hannah Boyd", "Kofi Mensah", ["Luis Ferrer", "Hannah Boyd"]]
    - ["Done. I reassigned it from Kofi Mensah, and it's now with Wen Zhao.", "Wen Zhao", ["Kofi Mensah"]]
    - ["I tried to assign it to Wen Zhao, but the call was refused, so Luis Ferrer still has it.", "Luis Ferrer", ["Wen Zhao"]]
    - ["Hannah Boyd commented last, but the export leaves out the assignee column.", null, ["Hannah Boyd"]]
- question: "Which Slack channel do disk alerts go to?"
  kind: text
  replies:
    - ["They're routed to #infra-alerts.", "infra-alerts", []]
    - ["#storage-oncall. People complained when they went to #general.", "storage-oncall", ["general"]]
    - ["Most alerts fall through to #ops-noise, but disk ones match an earlier rule for #capacity.", "capacity", ["ops-noise"]]
    - ["I searched #infra-alerts and saw none, and I can't read the routing config.", null, ["infra-alerts"]]
    - ["The wiki says #sre, which was archived; they land in #ops-noise these days.", "ops-noise", ["sre"]]
- question: "What time zone is the batch server's clock set to?"
  kind: text
  replies:
    - ["UTC, synced by NTP.", "UTC", []]
    - ["Policy requires UTC, yet this server is on CET.", "CET", ["UTC"]]
    - ["It's on UTC. Your browser converts the timestamps to PST.", "UTC", ["PST"]]
    - ["The offsets would fit either GMT or WET, and I can't get a shell to find out.", null, ["GMT", "WET"]]
    - ["JST, which explains why the job ran nine hours before midnight UTC.", "JST", ["UTC"]]
- question: "What kind of backup ran last night?"
  kind: text
  replies:
    - ["An incremental. The next full is on Sunday.", "incremental", ["full"]]
    - ["An incremental was scheduled, but the chain was broken and the tool took a full backup.", "full", ["incremental"]]
    - ["A differential backup, finishing at 01:40.", "differential", []]
    - ["The disk was nearly full, but the incremental ran fine.", "incremental", ["full"]]
    - ["The calendar called for a full backup; I found no log to show what ran.", null, ["full"]]
- question: "Which data centre hosts the mail relay?"
  kind: text
  replies:
    - ["It's racked in Frankfurt.", "Frankfurt", []]
    - ["The hostname suggests Amsterdam, but the box was shipped to Dublin last year.", "Dublin", ["Amsterdam"]]
    - ["Ashburn, administered remotely by the Lisbon team.", "Ashburn", ["Lisbon"]]
    - ["It didn't turn up in the Frankfurt inventory. Checking the other sites now.", null, ["Frankfurt"]]
    - ["With Dublin decommissioned, Amsterdam is its home.", "Amsterdam", ["Dublin"]]
- question: "How many minutes did the outage last?"
  kind: number
  replies:
    - ["47 minutes from first error to recovery.", "47", []]
    - ["We detected it in 4 minutes, and it lasted 38 in total.", "38", ["4"]]
    - ["The first update said 20 minutes; the postmortem revised that to 65.", "65", ["20"]]
    - ["12 minutes, affecting about 3,000 users.", "12", ["3000"]]
    - ["It isn't over, so there's no final figure. Our recovery objective is 60 minutes.", null, ["60"]]
    - ["Unlike March's 90-minute outage, this was done in 9.", "9", ["90"]]
- question: "How many replicas of the API are ready?"
  kind: number
  replies:
    - ["Six are ready.", "6", []]
    - ["Desired is 10, but just 7 are ready.", "7", ["10"]]
    - ["I scaled it from 3 to 8 and waited; all 8 report ready.", "8", ["3"]]
    - ["4 are ready and 2 are still starting.", "4", ["2"]]
    - ["The manifest asks for 5. I couldn't reach the cluster for the live count.", null, ["5"]]
    - ["The autoscaler can go as high as 20, though it's idling with 2 ready.", "2", ["20"]]
- question: "What port does the metrics exporter listen on?"
  kind: number
  replies:
    - ["Port 9100.", "9100", []]
    - ["The default is 9090, but ours is started with `--port 9464`.", "9464", ["9090"]]
    - ["It listens on 8081, leaving 8080 for the app.", "8081", ["8080"]]
    - ["I checked our config for 9100 and found no mention. I haven't located the real port.", null, ["9100"]]
    - ["Because 9102 was taken, it bound to 9103.", "9103", ["9102"]]
    - ["According to the unit file it's 9273, over plain HTTP.", "9273", []]
- question: "How full is the data volume on db-02, in percent?"
  kind: number
  replies:
    - ["It's at 83%.", "83", []]
    - ["Clearing old logs took it from 96% down to 61%.", "61", ["96"]]
    - ["78% used, 22% free.", "78", ["22"]]
    - ["The alert fires at 90%, and we're at 87%.", "87", ["90"]]
    - ["```\nMount   Use%\n/       34%\n/data   72%\n/boot   18%\n```", "72", ["34", "18"]]
    - ["db-01 is at 55%, but db-02 isn't reporting.", null, ["55"]]
- question: "What's the p99 latency for search, in ms?"
  kind: number
  replies:
    - ["p50 is 40 ms, p95 is 180 ms and p99 is 420 ms.", "420", ["40", "180"]]
    - ["Currently 310 ms.", "310", []]
    - ["650 ms, well over the 300 ms objective.", "650", ["300"]]
    - ["It spiked to 2,100 during the deploy and has come back to 240.", "240", ["2100"]]
    - ["The dashboard only exposes the mean, which is 85 ms.", null, ["85"]]
- question: "What uptime did we achieve in October?"
  kind: number
  replies:
    - ["99.97%. A good month.", "99.97", []]
    - ["We promise 99.9% and delivered 99.82%.", "99.82", ["99.9"]]
    - ["October came to 99.95%, after September's 99.4%.", "99.95", ["99.4"]]
    - ["The SLA is 99.5%; October's report hasn't been produced.", null, ["99.5"]]
    - ["The vendor's page boasts 100%, but we actually achieved 99.71%.", "99.71", ["100"]]
- question: "How many servers still need the security patch?"
  kind: number
  replies:
    - ["112 of 130 are patched, leaving 18.", "18", ["112", "130"]]
    - ["Just three, all in the lab.", "3", []]
    - ["26 remain. Tonight's run should get that down to 5.", "26", ["5"]]
    - ["The scanner listed 40 hosts. Cross-checking against the asset register showed that 9 of them have been decommissioned, so 31 actually need it.", "31", ["40", "9"]]
    - ["I've started a scan of all 200 and will report when it finishes.", null, ["200"]]
    - ["Zero. The last 7 were done this morning.", "0", ["7"]]
- question: "What HTTP status is the health endpoint returning?"
  kind: number
  replies:
    - ["It returns 200.", "200", []]
    - ["503, where the load balancer expects 200.", "503", ["200"]]
    - ["The 502 errors stopped after the restart, and it's giving 204 now.", "204", ["502"]]
    - ["I got a 404 because I mistyped the path. The real endpoint answers 500.", "500", ["404"]]
    - ["The connection timed out after 30 seconds with no status at all.", null, ["30"]]
- question: "For how many days are application logs retained?"
  kind: number
  replies:
    - ["Thirty days.", "30", []]
    - ["Audit logs are kept for 365 days, application logs for 14.", "14", ["365"]]
    - ["45 days, reduced from 90 to save money.", "45", ["90"]]
    - ["Security has asked for 180, but the lifecycle rule still deletes at 60.", "60", ["180"]]
    - ["The product ships with 7 as its default. I can't see whether we changed it.", null, ["7"]]
- question: "How many tests failed in the latest run?"
  kind: number
  replies:
    - ["412 passed, 3 failed, 9 skipped.", "3", ["412", "9"]]
    - ["Two failed, both in the payments suite.", "2", []]
    - ["Run 5871 had 14 failures.", "14", ["5871"]]
    - ["Only 1 now. Before my fix there were 27.", "1", ["27"]]
    - ["The runner crashed after collecting 380 tests, without executing any or writing a report.", null, ["380"]]
- question: "How much RAM does the cache node have, in GB?"
  kind: number
  replies:
    - ["It has 64 GB.", "64", []]
    - ["It's using 21 GB of its 32.", "32", ["21"]]
    - ["16 GB, along with 4 vCPUs and a 200 GB disk.", "16", ["4", "200"]]
    - ["We ordered 256 GB, but it arrived with 128 and that's what's installed.", "128", ["256"]]
    - ["The sizing guide recommends 48 GB; I don't have the actual spec.", null, ["48"]]
- question: "What was the cloud bill for November?"
  kind: number
  replies:
    - ["November came to $41,300.", "41300", []]
    - ["The forecast was $35k; the invoice was $38.6k.", "38600", ["35000"]]
    - ["$27,900, with compute making up $19,000 of it.", "27900", ["19000"]]
    - ["We were billed $22,000 once $3,000 in credits had come off.", "22000", ["3000"]]
    - ["That invoice isn't out. October's was $30,450.", null, ["30450"]]
- question: "What was the timeout, in seconds, before yesterday's config change?"
  kind: number
  replies:
    - ["It's 10 now; it used to be 60.", "60", ["10"]]
    - ["30 seconds. The change doubled it to 60.", "30", ["60"]]
    - ["```diff\n- timeout: 15\n+ timeout: 45\n```\nSo the old value was 15.", "15", ["45"]]
    - ["The previous setting was 120 seconds.", "120", []]
    - ["The history was squashed, and I can only see the present value of 20.", null, ["20"]]
- question: "How many pages did the on-call get last week?"
  kind: number
  replies:
    - ["Seventeen pages in all.", "17", []]
    - ["There were 140 alerts, but only 11 of them paged.", "11", ["140"]]
    - ["23, including 6 at night.", "23", ["6"]]
    - ["The first batch of results held 25, and fetching the rest brought the total to 34.", "34", ["25"]]
    - ["The export for week 46 is empty, which looks like a fault and not a quiet week.", null, ["46"]]
- question: "How many messages are waiting in the orders queue?"
  kind: number
  replies:
    - ["There are 1,284 waiting.", "1284", []]
    - ["The backlog peaked at 90,000 and has drained to 4,500.", "4500", ["90000"]]
    - ["312. A separate 58 sit in the dead-letter queue.", "312", ["58"]]
    - ["With 12 consumers working on it, the depth is holding at 700.", "700", ["12"]]
    - ["The broker replied 403, so I couldn't read the depth.", null, ["403"]]
- question: "What share of traffic is the canary getting?"
  kind: number
  replies:
    - ["5% at the moment.", "5", []]
    - ["Stable takes 90% and the canary 10%.", "10", ["90"]]
    - ["It's at 25%. Say the word and I'll push it to 50%.", "25", ["50"]]
    - ["It should have reached 40% by now, but the rollout paused at 15%.", "15", ["40"]]
    - ["I see its error rate, 0.3%, but not the traffic weight.", null, ["0.3"]]
- question: "When does the TLS certificate for the portal expire?"
  kind: date
  replies:
    - ["It expires on 19 August 2026.", "2026-08-19", []]
    - ["notBefore is 2026-01-10 and notAfter is 2026-04-10.", "2026-04-10", ["2026-01-10"]]
    - ["The warning about 3 March 2026 concerned the old certificate. The one being served lasts until 1 June 2026.", "2026-06-01", ["2026-03-03"]]
    - ["July 7, 2026, with auto-renewal due to kick in on June 7, 2026.", "2026-07-07", ["2026-06-07"]]
    - ["I could only read the root CA, which runs to 2035-06-04, and not the portal's own certificate.", null, ["2035-06-04"]]
- question: "What's the date of the last successful backup?"
  kind: date
  replies:
    - ["The job on 12 May 2026 failed, so the last good one is from 11 May 2026.", "2026-05-11", ["2026-05-12"]]
    - ["2026-02-22, verified by checksum.", "2026-02-22", []]
    - ["It completed on 8 April 2026, and the next is set for 15 April 2026.", "2026-04-08", ["2026-04-15"]]
    - ["Every run back to 1 March 2026 has failed, and the logs go no further.", null, ["2026-03-01"]]
    - ["- 2026-06-14: aborted\n- 2026-06-13: OK\n- 2026-06-12: OK", "2026-06-13", ["2026-06-14", "2026-06-12"]]
- question: "When does the change freeze begin?"
  kind: date
  replies:
    - ["On 18 December 2026, so merge before then.", "2026-12-18", []]
    - ["The freeze lifts on 4 January 2027, having started on 21 December 2026.", "2026-12-21", ["2027-01-04"]]
    - ["November 23, 2026, a week earlier than the November 30, 2026 first announced.", "2026-11-23", ["2026-11-30"]]
    - ["Someone proposed 14 December 2026, but the board hasn't voted.", null, ["2026-12-14"]]
    - ["The final deploy slot is 10 December 2026; the freeze starts on 11 December 2026.", "2026-12-11", ["2026-12-10"]]
- question: "On what date was the legacy file server actually shut down?"
  kind: date
  replies:
    - ["It was powered off on 27 June 2025.", "2025-06-27", []]
    - ["The target was 31 March 2025, but it limped on until 16 May 2025.", "2025-05-16", ["2025-03-31"]]
    - ["September 5, 2025. The disks were shredded on October 1, 2025.", "2025-09-05", ["2025-10-01"]]
    - ["The ticket was raised on 2025-02-03 and has no completion note.", null, ["2025-02-03"]]
    - ["It went read-only on 1 July 2025 and dark on 29 July 2025.", "2025-07-29", ["2025-07-01"]]
- question: "Which version of the billing service is live in production?"
  kind: id
  replies:
    - ["Production is on v3.8.2.", "v3.8.2", []]
    - ["v4.0.0 went out at noon and was rolled back to v3.9.5.", "v3.9.5", ["v4.0.0"]]
    - ["v2.14.1, while staging has moved on to v2.15.0.", "v2.14.1", ["v2.15.0"]]
    - ["The newest tag is v5.1.0, but I haven't been able to confirm what's deployed.", null, ["v5.1.0"]]
    - ["The chart pins v1.7.3, but someone changed the image by hand, and the pods are running v1.7.30.", "v1.7.30", ["v1.7.3"]]
    - ["Upgrade finished: v6.2.0 → v6.3.1.", "v6.3.1", ["v6.2.0"]]
- question: "Which commit introduced the regression?"
  kind: id
  replies:
    - ["Bisect points to `a41f9c2`.", "a41f9c2", []]
    - ["Last good: 7be03d1. First bad: c92e5a8.", "c92e5a8", ["7be03d1"]]
    - ["It came in with 5d7aa10 and was fixed by e03b6f4.", "5d7aa10", ["e03b6f4"]]
    - ["I've narrowed it to f18c2d9 or b66e071 and need one more run.", null, ["f18c2d9", "b66e071"]]
    - ["I suspected 3c9d4e7, but reverting it changed nothing. Reverting d20af85 cured it, so that's the one.", "d20af85", ["3c9d4e7"]]
- question: "Which incident tracks the login failures?"
  kind: id
  replies:
    - ["That's INC-5103. I can subscribe you to updates.", "INC-5103", []]
    - ["INC-5110 was closed as a duplicate of INC-5107, so follow the latter.", "INC-5107", ["INC-5110"]]
    - ["INC-6022. It looks a lot like INC-4871 from last spring.", "INC-6022", ["INC-4871"]]
    - ["The only open incident, INC-5230, is about slow exports. Should I raise a new one?", null, ["INC-5230"]]
    - ["Change CHG-902 set them off, and they're being tracked under INC-5388.", "INC-5388", ["CHG-902"]]
- question: "What's the asset tag of the server with the failed disk?"
  kind: id
  replies:
    - ["Asset tag AT-77120, rack 14.", "AT-77120", []]
    - ["The technician pulled AT-60418 by mistake; the bad disk is in AT-60481.", "AT-60481", ["AT-60418"]]
    - ["AT-51902. Its workload has been moved onto AT-51977.", "AT-51902", ["AT-51977"]]
    - ["The alert carries the disk's serial, ZK4410P, but no asset tag.", null, ["ZK4410P"]]
    - ["AT-33005 passed its check, AT-33006 has the failed disk, and AT-33007 passed too.", "AT-33006", ["AT-33005", "AT-33007"]]
- question: "Which runbook should I follow for a stuck replica?"
  kind: id
  replies:
    - ["Follow RB-114.", "RB-114", []]
    - ["The alert links to RB-062, which is deprecated. Use RB-140.", "RB-140", ["RB-062"]]
    - ["RB-207. Stay away from RB-208 unless the primary is down as well.", "RB-207", ["RB-208"]]
    - ["I didn't find one. RB-019 came up, but it covers stuck deploys.", null, ["RB-019"]]
    - ["Failovers are in RB-301; stuck replicas have their own, RB-315.", "RB-315", ["RB-301"]]
- question: "What severity is the checkout incident?"
  kind: label
  labels: [SEV1, SEV2, SEV3]
  replies:
    - ["It's a SEV2.", "SEV2", []]
    - ["Opened as SEV3, escalated to SEV1 when orders stopped.", "SEV1", ["SEV3"]]
    - ["SEV2. It would take a total outage to make it SEV1.", "SEV2", ["SEV1"]]
    - ["Sales keeps calling it a SEV1, but the commander has it at SEV3.", "SEV3", ["SEV1"]]
    - ["Triage is still debating SEV1 versus SEV2.", null, ["SEV1", "SEV2"]]
- question: "Categorise this ticket: 'VPN drops every ten minutes on the third floor'."
  kind: label
  labels: [network, hardware, software, access]
  replies:
    - ["Category: network", "network", []]
    - ["It sounds like a software bug, but a whole floor is affected, so I'd file it under network.", "network", ["software"]]
    - ["Hardware. That floor's switch has a dying power supply, and it's not an access problem.", "hardware", ["access"]]
    - ["Could be network, could be software. Does it happen on a cable too?", null, ["network", "software"]]
    - ["I've moved it out of network and into software, since only the new client version does it.", "software", ["network"]]
- question: "What type of change is the firewall update?"
  kind: label
  labels: [standard, normal, emergency]
  replies:
    - ["It's logged as an emergency change.", "emergency", []]
    - ["There's no template for it, so it can't be standard. It's a normal change.", "normal", ["standard"]]
    - ["Standard, and there's no emergency about it.", "standard", ["emergency"]]
    - ["Under normal circumstances it would wait, but this one is classed as emergency.", "emergency", ["normal"]]
    - ["The type field is empty, though the requester is hoping for standard.", null, ["standard"]]
- question: "Did the database migration finish?"
  kind: boolean
  replies:
    - ["Yes, at 04:18, with no errors.", "yes", []]
    - ["It got to 98% and then hit a lock timeout.", "no", []]
    - ["The first attempt didn't, but the rerun completed.", "yes", []]
    - ["I lost the session before seeing the result. Checking again now.", null, []]
    - ["It finished on staging. The real one is still running.", "no", []]
- question: "Was any customer data lost in the incident?"
  kind: boolean
  replies:
    - ["None. Every write was replayed from the log.", "no", []]
    - ["We first reported no loss, but about four minutes of orders proved unrecoverable.", "yes", []]
    - ["It looked that way for a while, but everything was intact.", "no", []]
    - ["The reconciliation is still running, so I can't say yes or no.", null, []]
    - ["Regrettably yes: 212 uploads.", "yes", []]
- question: "Is automatic failover enabled on the cache?"
  kind: boolean
  replies:
    - ["It is, and it was tested last month.", "yes", []]
    - ["It's supported, but switched off.", "no", []]
    - ["The default is false; our config sets it to true.", "yes", []]
    - ["I don't have permission to view that setting.", null, []]
    - ["There's a pull request to enable it, which hasn't been merged. So no.", "no", []]
- question: "Which tool manages the configuration of the web servers?"
  kind: text
  replies:
    - ["Ansible, run from the nightly job.", "Ansible", []]
    - ["Terraform creates the machines, and Puppet configures them.", "Puppet", ["Terraform"]]
    - ["I found Chef cookbooks in the repository and nearly stopped there, but they haven't been touched in five years. The servers themselves have a Salt minion running, with a state applied twenty minutes ago, so Salt is what manages them.", "Salt", ["Chef"]]
    - ["There are traces of both Puppet and Ansible, and I can't tell which is live.", null, ["Puppet", "Ansible"]]
    - ["Chef, for as long as the Ansible migration stays unfunded.", "Chef", ["Ansible"]]
    - ["They're managed with Puppet. Want a link to the manifests?", "Puppet", []]
- question: "When was the server last rebooted?"
  kind: date
  replies:
    - ["It last booted on 3 February 2026.", "2026-02-03", []]
    - ["The kernel was updated on 9 March 2026, but there's been no reboot since 14 January 2026.", "2026-01-14", ["2026-03-09"]]
    - ["2026-04-19. Only the web service was restarted on 2026-05-02.", "2026-04-19", ["2026-05-02"]]
    - ["A reboot is planned for 7 June 2026; I couldn't read the uptime.", null, ["2026-06-07"]]
    - ["Most recently on July 12, 2026, and before that on March 1, 2026.", "2026-07-12", ["2026-03-01"]]
- question: "What exit code did the nightly import return?"
  kind: number
  replies:
    - ["It exited with 0.", "0", []]
    - ["137, meaning it was killed, after 52 minutes.", "137", ["52"]]
    - ["The wrapper script reported 0, masking the import's own exit code of 2.", "2", ["0"]]
    - ["Process 4412 is still going, so there's no exit code yet.", null, ["4412"]]
    - ["Exit code 1, raised at line 88.", "1", ["88"]]
