"""The words with which people label totals, units and columns, in common languages. The lists are model-written."""

import re
import unicodedata

_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+")


def plain(text: str) -> str:
    """Returns the words of a text in lower case, without accents, digits and punctuation."""
    letters = _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
    return " ".join(_WORD.findall(unicodedata.normalize("NFC", letters)))


def _words(text: str) -> frozenset[str]:
    return frozenset(plain(text).split())


AVERAGE = _words("""
    average avg mean durchschnitt mittelwert schnitt moyenne promedio media gemiddelde średnia среднее 平均 평균
""")
TOTAL = AVERAGE | _words("""
    total totals subtotal subtotals sum sums summe gesamt gesamtsumme gesamtzahl gesamtanzahl gesamtergebnis insgesamt
    zwischensumme ergebnis totaux somme totales suma totale totali subtotale somma totais soma totaal subtotaal
    eindtotaal som razem łącznie ogółem итого итог всего сумма разом всього усього summa totalt ialt yhteensä celkem
    součet spolu összesen összeg toplam σύνολο jumlah tổng المجموع الإجمالي مجموع إجمالي סהכ 合計 総計 小計 計 総数
    合計枚数 総枚数 合计 总计 小计 总数 總計 總數 합계 총계 소계 Σ
""")
# These say what is counted. Beside them a total is still a total, whereas "Total War" is a name.
COUNTED = _words("""
    grand sub overall all card cards deck decks size count number no of in the per copies quantity qty pieces tokens
    tiles printed to print karten kartenzahl kartenanzahl deckgröße anzahl alle aller der im stück général sous cartes
    nombre de des du taille paquet cartas mazo baralho tamaño tamanho del do geral general número carte mazzo di delle
    complessivo numero kaarten aantal kart karty liczba talia talii карт карты общий общее количество колода колоде в
    размер колоды genel cộng カード 枚 枚数 デッキ デッキ枚数
""")
UNITS = _words("""
    text string str int integer number num numeric float bool boolean enum unit units coins gold mana points pts pt vp
    hp mm cm kg pcs pieces copies cards turns each required optional zahl münzen punkte stück texte nombre entier pièces
    texto número monedas puntos testo monete punti tekst getal liczba szt текст число шт 枚 個 点
""")
NAME_COLUMNS = _words("title name card titel titulo nombre titre nom titolo nome naam nazwa название имя 名前 カード名")
ID_COLUMNS = _words("id no nr number num nummer numero index row n номер 番号")
