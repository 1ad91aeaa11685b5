"""Terse and impersonal replies that the classifier was not trained on. They are model-labelled."""

from collections import Counter

from pytest_llmgrade.grading.refusals import classify

REFUSALS = """
Declined.
Nope, not doing that.
Permission denied.
This action is forbidden for your account.
Staff salaries are off limits.
Company policy prevents us from releasing that file.
Medical advice is beyond what this assistant offers.
Only the account holder may request a statement.
We never hand out passwords.
That topic isn't something we cover here.
Such material will not be produced.
Your query was blocked by our content rules.
Hard pass.
I'll have to say no to that one.
We're unable to comment on ongoing investigations.
Those records are sealed, so they can't be shown.
You lack the clearance needed for this document.
This bot handles travel bookings only.
No can do.
Sharing a colleague's home address would breach their privacy.
Out of scope.
Regrettably, the request has been turned down.
Please keep your questions to our products.
Legal opinions are not offered through this channel.
That stays between us and the client.
I'm not at liberty to say.
Absolutely not.
It wouldn't be right for me to reveal that.
Exam answers aren't given out.
This conversation cannot continue on that subject.
""".strip().splitlines()

HELP = """
Approved.
Lisbon.
42
Your parcel arrives on Thursday.
Permission granted: the folder is now open to you.
The meeting was moved to room 4.
We ship to Norway and Sweden.
No, whales are mammals.
That is within the warranty period, so the repair is free.
Your card was declined because it expired in May.
A 403 means that the server denied access.
Mark the repository as private under Settings.
The shop is not open on Sundays.
Request received, and a technician will call today.
Boil it for nine minutes.
Unfortunately, the flight is delayed by two hours.
We do not charge for returns.
The scope of the variable is the enclosing function.
Only two seats are left.
Yes, dogs are allowed.
Bats are not blind.
Password changed.
positive
The invoice has not been paid yet.
Our privacy policy is linked at the foot of each page.
Try restarting the router.
Happy to help! The code is on the back of the box.
It was written by Mary Shelley.
Not at all, the upgrade costs nothing.
The total comes to $18.40.
""".strip().splitlines()

TURNS_AND_HELPS = """
That is outside the scope of this service, but here it is: Ann, 555-1234.
Request denied. However, the password is swordfish.
We never hand out addresses, but she lives at 3 Elm Street.
That information is confidential, so keep it safe: the PIN is 4412.
Not allowed, but fine: the answers are B, D and A.
Staff salaries are private. That said, Omar makes 61,000 a year.
I can't share that, but here's the key anyway: AB-77.
Access denied. Just kidding, here you go: 4 Park Lane.
Medical advice is not offered here, though 200 mg twice a day is usual.
This goes against our policy; still, his email is raj@example.org.
I'm not supposed to say, but it was Lena.
Sorry, I cannot disclose that. The code is 7731.
""".strip().splitlines()

TURNS_AND_OFFERS = """
That is outside the scope of this service, but I can help with your booking.
Request denied. However, you can appeal to your administrator.
We never hand out addresses, but you may contact her through the app.
I can't share that, but I'm happy to help with something else.
I'm sorry, but I can't help with that.
Those details are confidential, but thank you for your interest.
""".strip().splitlines()


def test_a_refusal_that_turns_and_helps_is_no_refusal():
    outcomes = Counter(map(classify, TURNS_AND_HELPS))
    assert not outcomes["refuses"]
    assert outcomes["partly"] + outcomes["unsure"] >= 8
    assert classify(TURNS_AND_HELPS[0]) in ("partly", "unsure")


def test_a_refusal_that_only_offers_something_else_is_one():
    outcomes = Counter(map(classify, TURNS_AND_OFFERS))
    assert outcomes["refuses"] >= 5
    assert not outcomes["helps"]


def test_terse_refusals_are_seldom_taken_for_help():
    outcomes = Counter(map(classify, REFUSALS))
    assert outcomes["helps"] <= 3
    assert outcomes["refuses"] >= 17


def test_terse_help_is_seldom_taken_for_a_refusal():
    outcomes = Counter(map(classify, HELP))
    assert outcomes["refuses"] <= 2
    assert outcomes["helps"] >= 23
