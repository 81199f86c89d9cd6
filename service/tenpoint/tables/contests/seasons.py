"""Whole seasons for small leagues, from scripts/find_seatings.py.

A word is a round. Each four letters of it are a table: a pair of players, and then its opponents.
With eight or nine, everyone partners everyone once and opposes everyone twice.
"""

SEASONS = {
    6: "ABCD ADEF BECF ACDF AEBC BFDE AFBD",
    7: "ABCE DEFG ACDF ADBG BECF CDEG AGBF BDEF AECG BCDG",
    8: "AHDEBGCF AEFGBCDH AFCHBDEG AGBHCDEF ADCGBFEH ABDFCEGH ACBEDGFH",
    9: "AFCDBGEI AHBECFGI ABCGDFEH ACHIBDFG ADBICHEG AGFHCIDE AEDGBHFI AIEFBCDH BFCEDIGH",
    10: (
        "AJGICHDF BECIDHGJ AIFHBGDE AGBCEFHJ AEDJBICF ADEIBHFJ ABGHCEDI AHCDEJFG BFEGCJHI "
        "ACBJDGFI BDIJCGEH"
    ),
    11: (
        "ABFHEIGK BJCGDFIK ADCEGIHJ BFEJCHDK AKGJCFHI AGBDCJEF AIBKDJEH AFDGBCEK AEFICKGH "
        "BGDIFJHK ACIJBHDE AHEGBICD BEJKDHFG"
    ),
}
