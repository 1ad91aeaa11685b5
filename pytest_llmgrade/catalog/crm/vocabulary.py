"""The words that an org is built from."""


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


FIRST_NAMES = _words(
    """Aisha, Anders, Beatriz, Bogdan, Camille, Chidi, Dalia, Dmitri, Elena, Emeka, Farah, Felix,
    Greta, Gustavo, Hana, Hugo, Imani, Ivan, Jia, Jonas, Kavya, Kenji, Leila, Lorenzo, Mateo, Mei,
    Nadia, Nikhil, Olga, Omar, Paula, Pedro, Quentin, Rafael, Rosa, Samir, Sofia, Tariq, Tessa, Uma,
    Valeria, Viktor, Wanda, Wei, Ximena, Yara, Yusuf, Zara, Zoltan, Alma, Bruno, Carmen, Declan,
    Esther, Fiona, Gideon, Helga, Isaac, Judith, Kofi"""
)
LAST_NAMES = _words(
    """Abara, Alvarez, Bergstrom, Bianchi, Castillo, Chowdhury, Delgado, Dubois, Eriksen, Esposito,
    Farouk, Fischer, Gallagher, Gupta, Haddad, Hoffman, Ibarra, Ishikawa, Jansen, Jimenez, Kaplan,
    Kowalski, Larsen, Lindqvist, Mbeki, Moreau, Nakamura, Novak, Okafor, Ortega, Pereira, Petrov,
    Quinlan, Rahman, Rossi, Sandoval, Schneider, Takahashi, Thornton, Underwood, Valdez, Vasquez,
    Walsh, Whitaker, Yamada, Yilmaz, Zhang, Zielinski, Acheson, Brandt, Conti, Dragan, Engel,
    Fontaine, Grimaldi, Horvath, Iyer, Keller, Lombard, Mahoney"""
)
COMPANY_STARTS = _words(
    """Alder, Amber, Arbor, Aspen, Basalt, Birch, Bright, Cedar, Clear, Cobalt, Copper, Crest, Dune,
    Elm, Ember, Fair, Fern, Flint, Glen, Granite, Harbor, Hazel, Iron, Juniper, Lark, Maple, Marble,
    Oak, Pine, Quartz, Raven, Reed, Sable, Slate, Summit, Thorn, Willow"""
)
COMPANY_ENDS = _words("brook, dale, field, ford, gate, haven, line, mont, point, ridge, view, wood")
INDUSTRIES = {
    "Construction": "Builders",
    "Education": "Academy",
    "Energy": "Power",
    "Finance": "Capital",
    "Healthcare": "Clinics",
    "Hospitality": "Hotels",
    "Logistics": "Freight",
    "Manufacturing": "Works",
    "Retail": "Stores",
}
REGIONS = {
    "Northeast": _words("Maine, Massachusetts, New Jersey, New York, Pennsylvania"),
    "South": _words("Florida, Georgia, Tennessee, Texas, Virginia"),
    "Midwest": _words("Illinois, Michigan, Minnesota, Ohio, Wisconsin"),
    "West": _words("Arizona, California, Colorado, Oregon, Utah"),
}
JOB_TITLES = _words("IT Manager, Buyer, Office Manager, Operations Director, Controller, Engineer")
PRODUCT_LINES = _words("Altair, Borealis, Corvus, Draco, Lyra, Meridian, Nimbus, Vela")
# Each category's products, with a typical price.
CATEGORIES = {
    "Networking": {"Router": 480, "Switch": 760, "Firewall": 1900},
    "Workplace": {"Printer": 620, "Scanner": 340, "Display": 410},
    "Security": {"Camera": 260, "Badge Reader": 190, "Sensor": 90},
    "Software": {"Backup Suite": 1200, "Analytics Suite": 2400, "Device Manager": 850},
}
ISSUES = _words(
    """Billing error, Connection drops, Damaged delivery, Failed update, Licence activation,
    Login failure, Missing parts, Slow performance"""
)
LEAD_SOURCES = _words("Advertising, Cold call, Partner, Referral, Trade show, Webinar")
LEAD_STATUSES = _words("New, Working, Converted, Disqualified")
OPEN_STAGES = _words("Discovery, Proposal, Negotiation")
ORDER_STATUSES = _words("Delivered, Shipped, Cancelled")
PRIORITIES = _words("Low, Medium, High")
TIERS = _words("Standard, Silver, Gold")
