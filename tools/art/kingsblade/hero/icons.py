"""Icons for loot, charms and skills."""

from ...canvas import Canvas, grid, sheet
from .paint import INK, LEGEND, Art

ICONS = {
    "coin": "..yYYy.. .YyGGyG. YyGYyGGg YyGYyGGg YyGYyGGg yyGYyGGg yyGyyGGg .GGggGg. ..gggg..",
    "ore": "....443..... ..4455432... .44pY43332.. .43Rp33pY22. 4433332Rp221 43pY32222221 33Rp222pR211 .2222221111. ...11111....",
    "gem": "..CCCccU.. .C6CCccUU. C6CCcccUUu cccUUUUuun .cCcUUuun. ..ccUUun.. ...cUun... ....Uu....",
    "potion": "...tBBb... ...BBbb... ..566554.. ...5cc4... ...5cc4... ..5CccU4.. .5ppRRRR4. 5p6pRRRRr4 5p6RRRpRr3 5RRRRRRrm3 .4rRRrrm3. ..443333..",
    "shard": "........6 ......66Y .....66Yy ....66Y5y ...66Yy5G ..66Yy54. .66Yy54.. 66Yy54... 6Yy54.... 5.y4..... ..G4..... ..G......",
    "fang": "..bBBBb... .B.....b.. .B.....b.. ..b.y.b... ..yYyyGg.. ..66ff54.. ..66ff54.. ...6ffp4.. ...6pRr... ...pRrm... ..pRrm.... .pRm......",
    "ring": "....Cc.... ...C6cU... ..45cU43.. .56544543. 565....443 65......43 65......43 54......42 .54....43. .45555432. ...3332...",
    "boots": "6........... 665.ttttBB.. 5665BBBBbb.. .5665tBBb... C556ytBBb... .C55GtBBb... ....BtBBb... ....BtBBBbb. ....BBBBttBb ....bBBBBBBb ....ddd.dddd",
    "charm": ".rR....Rr. .R......R. ..R....R.. ...RrrR... ...yYYy... ..YyGGyG.. .YyGYYGyG. .YGY..GGg. .yGY..GGg. .yyGGGGGg. ..GGGGgg.. ...gggg...",
    "sword": "..........666 .........6654 ........66543 .......66543. ......66543.. ..Y..66543... ..Yy66543.... ...Yy543..... ...bGyG...... ..bBbGyG..... yyBb..gg..... YGg.......... Gg...........",
    "whirl": "....CC66C.... ..C66CccC6C.. .C6cU....Uc6. .6c........c. C6U..C66C.... 6C..C6UUc6... 6C..6c..U6C.. 6C..cC...6C.. C6U..U..c6U.. .66c...c6C... ..C6666CU.... ...UcccU.....",
    "flying blade": "....yYY..... ......Y**... .......Y**.. .GyyY..yY**. ........Y**Y ........y**Y GGyyYY..y**Y ........y**Y ........Y**Y ..GyY..yY**. .......Y**.. ......Y**... ....yYY.....",
    "crown": "......*...... *....YyG....Y Yy...YyG...yG Yyy.YyyGG.yGG YyyyyyyyGGGGg YyUcyypRGUcGg yyuUyyRrGuUGg GGGGGGggggggh YYYyyyyyGGGGg",
    "heart": "..pRR...RRr.. .pffpR.RRRRr. pf6fRRRRRRRrm pffRRRRRRRRrm RpRRRRRRRRRrm .RRRRRRRRRrm. ..RRRRRRRrm.. ...rRRRRrm... ....rRRrm.... .....rrm..... ......m......",
    "anvil": ".......Y...y.. ....y...p..... .............. ...56666665554 55554444444432 .233333333322. .....33221.... .....34321.... ....344322.... ..3444333222.. ..2332..2211..",
}


def draw() -> dict[str, Canvas]:
    frames = []
    for text in ICONS.values():
        art, icon = Art(16, 16), grid(text, LEGEND)
        art.paste(icon, (16 - icon.width) // 2, (16 - icon.height) // 2)
        frames.append(art.outline(INK))
    return {"icons": sheet(frames)}
