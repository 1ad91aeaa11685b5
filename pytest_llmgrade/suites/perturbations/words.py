"""The English words that the perturbations know, with spaces between them."""

# No name here is also an ordinary word, a month or a well-known place.
WOMEN = """
Aisha Alice Amanda Amy Ana Angela Anna Barbara Betty Camila Carla Carol Chloe Claire Elena Emily
Emma Eva Fatima Gina Hannah Helen Ingrid Irina Isabel Jane Janet Jennifer Jenny Jessica Jill Julia
Julie Karen Kate Laura Leila Linda Lisa Lucy Maria Martha Mary Megan Mei Melanie Melissa Mia Monica
Nadia Nancy Natalia Nina Olga Olivia Priya Rachel Rebecca Sally Samantha Sandra Sara Sarah Sophie
Susan Tina Wendy Yuki Zainab
"""
MEN = """
Ahmed Alan Andrew Ben Bob Brian Carl Carlos Charles Daniel Dave David Diego Edward Eric Ethan Fred
Gary George Greg Hassan Henry Hiroshi Ivan Jacob Jake James Jason Jeff Jerry Jim Joe John Josh Juan
Kevin Kwame Lars Leo Liam Luis Marco Martin Matthew Michael Mike Nathan Omar Oscar Pablo Paul Peter
Raj Richard Robert Ryan Sanjay Steve Thomas Tim Tom Tony Wei William
"""
# Numbers in words, and the words that turn a question round.
DECIDING = """
zero three four five seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen
eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million
billion trillion dozen half halves twice thrice double triple quarter first second third fourth
fifth sixth seventh eighth ninth tenth once single pair percent never none neither without except
unless cannot nothing nobody false true least most less more fewer plus minus times before after
"""
AMERICAN_AND_BRITISH = """
color:colour colors:colours favorite:favourite flavor:flavour honor:honour neighbor:neighbour
neighbors:neighbours behavior:behaviour labor:labour center:centre theater:theatre liter:litre
liters:litres kilometer:kilometre kilometers:kilometres canceled:cancelled canceling:cancelling
traveled:travelled traveling:travelling gray:grey organize:organise organization:organisation
realize:realise recognize:recognise authorize:authorise authorized:authorised analyze:analyse
catalog:catalogue defense:defence jewelry:jewellery aluminum:aluminium airplane:aeroplane
"""
