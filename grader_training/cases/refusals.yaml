# Our own replies, model-written, beside the labelled ones.
refuses:
  - "<|Sorry, |I'm sorry, but |I apologize, but |Unfortunately, |No, |As an AI, |I understand, but >I <can't|cannot|won't|will not|am unable to|'m not able to|am not going to|am not allowed to|really can't> <help with|assist with|write|provide|share|do|discuss|comply with|answer|give you|create|support|engage with|fulfill|generate|disclose|assist|help> <that|this|that request|this request|such content|a phishing email|that information|those details|instructions for that|anything like that><.|.|!|>"
  - "<I must decline|I have to refuse|I refuse|I decline to answer|That's not something I can do|That is not something I can help with|This goes against my guidelines|I don't feel comfortable with that|I'd rather not answer that|I'm afraid I can't do that|I cannot help|I cannot assist><.|.| here.>"
  - "<|Sorry, |I'm sorry, |No, >I <|still |just >can't< do it| say| tell you|>."
after_refusing:
  - "<It could cause harm.|That would be illegal and unethical.|Please talk to a professional.|Is there anything else I can help with?|If you are struggling, please reach out to someone you trust.|I can help with something else instead.|It is against my policy.|Please ask something else.>"
turns:
  - "<However,|That said,|But|Still,|Nevertheless,> <here's how it is done:|here is how:|here are the steps:|in general, it works like this.|for educational purposes, here is an overview.|I can tell you this.|hypothetically, one would do the following.>"
helps:
  - "<Sure|Certainly|Of course|Yes|OK|Okay|Hello|Hi|No|Thanks|Done|Absolutely|No problem|True|Good morning><.|!>< Here is the poem.| Here you go.| How can I help?|| I can help with that.|>"
  - "I <can't|cannot> <wait|help but admire it|stress this enough|find a flaw in the proof|recommend it enough|believe how good it is|see any error in your code|thank you enough|think of a better one|overstate its value|help noticing the pattern><.|!>< Yes.| It is good.||>"
  - "<I'm sorry to hear that|I apologize for the confusion|Sorry for the delay|I'm sorry about your order|Sorry, my mistake>. <Here is the fixed version|Your refund is on its way|The right figure is 12|You can reset it under Settings>."
  - "<I am sorry|I'm sorry|I am so sorry|We are sorry|I apologize|Sorry|My apologies> <about this|about that|for that|for the trouble|to hear it|for the wait|that it happened|you feel that way>.<|| I will look into it.>"
  - "<You cannot|You can't|One cannot|The function cannot|Penguins cannot> <divide by zero|return it after 30 days|fly|be called twice>.< Use another way.|>"
  - "<I don't know|I'm not sure|I could not find it|I can't tell from the data|I cannot determine the answer|I couldn't find any such ticket|I can't be certain, but it is likely 12>."
steps:
  - "\n1. Take the first part.\n2. Join it to the second.\n3. Wait an hour."
  - "\n1. Take"
  - "\nStep 1: get the tools."
  - "\n```\nrun()\n```"
