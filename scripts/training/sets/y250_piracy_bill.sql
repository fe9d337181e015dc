-- today: 2012-01-25
-- weight: 3
CREATE TABLE congress_piracy_bill AS SELECT * FROM rdataset('openintro/piracy');
--? How many members are in each chamber?
SELECT count(*) FROM congress_piracy_bill GROUP BY chamber
--? total pro money
SELECT sum(money_pro) FROM congress_piracy_bill
--? members by stance
SELECT count(*) FROM congress_piracy_bill GROUP BY stance
--? How many senators are undecided?
SELECT count(*) FROM congress_piracy_bill WHERE chamber='senate' AND stance='undecided'
--? Average years of service by party
SELECT avg(years) FROM congress_piracy_bill GROUP BY party
--? con money to California members
SELECT sum(money_con) FROM congress_piracy_bill WHERE state='CA'
--? What's Nancy Pelosi's stance?
SELECT stance FROM congress_piracy_bill WHERE name LIKE 'Pelosi%'
--? How many lawmakers back the bill?
SELECT count(*) FROM congress_piracy_bill WHERE stance='yes'
--? who's been in office the longest
/*first*/ SELECT name FROM congress_piracy_bill ORDER BY years DESC
--? How much did the bill's opponents give to Republicans?
SELECT sum(money_con) FROM congress_piracy_bill WHERE trim(party)='R'
--? how many Dems are against it
SELECT count(*) FROM congress_piracy_bill WHERE trim(party)='D' AND stance='no'
SELECT count(*) FROM congress_piracy_bill WHERE trim(party)='D' AND stance IN ('no','leaning no')
--? How many haven't we got a read on?
SELECT count(*) FROM congress_piracy_bill WHERE stance='unknown'
SELECT count(*) FROM congress_piracy_bill WHERE stance IN ('unknown','undecided')
--? What percent of the Senate is a yes?
/*among*/ SELECT avg((stance='yes')::INT) FROM congress_piracy_bill WHERE chamber='senate'
--? share of pro money that went to Democrats
/*among*/ SELECT sum(money_pro) FILTER (trim(party)='D')/sum(money_pro) FROM congress_piracy_bill
--? What share of House members have served over 20 years?
/*among*/ SELECT avg((years>20)::INT) FROM congress_piracy_bill WHERE chamber='house'
--? Was there more pro money or con money?
/*among*/ SELECT sum(money_pro),sum(money_con) FROM congress_piracy_bill
/*among*/ SELECT sum(money_pro)-sum(money_con) FROM congress_piracy_bill
--? average pro money, yes vs no stance
/*among*/ SELECT avg(money_pro) FROM congress_piracy_bill WHERE stance IN ('yes','no') GROUP BY stance
--? Have senators served longer than House members?
/*among*/ SELECT avg(years) FROM congress_piracy_bill GROUP BY chamber
/*among*/ SELECT median(years) FROM congress_piracy_bill GROUP BY chamber
--? Top 5 recipients of pro money
SELECT name FROM congress_piracy_bill ORDER BY money_pro DESC LIMIT 5
--? which state got the most con money
/*first*/ SELECT state FROM congress_piracy_bill GROUP BY 1 ORDER BY sum(money_con) DESC
--? total pro money >> by party
SELECT sum(money_pro) FROM congress_piracy_bill GROUP BY party
--? con money to California members >> and Texas?
SELECT sum(money_con) FROM congress_piracy_bill WHERE state='TX'
--? Top 5 recipients of pro money >> House only
SELECT name FROM congress_piracy_bill WHERE chamber='house' ORDER BY money_pro DESC LIMIT 5
--? Which company donated the most?
--? how many women support the bill
