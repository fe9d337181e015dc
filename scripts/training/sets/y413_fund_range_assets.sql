-- today: 2026-01-12
-- weight: 3
-- offers: false
CREATE TABLE "Fund range - year end" AS SELECT ['Global','European','Asian','US','UK','Emerging','Nordic','Japan','Sustainable','Strategic'][i%10+1]||' '||['Equity','Bond','Balanced','Property'][i//10%4+1]||' '||['Income','Growth','Select','Core','Opportunities'][i//40+1] AS "Fund", 'F'||(3100+i) AS "Fund code", ['Equity','Fixed Income','Multi-Asset','Real Estate'][i//10%4+1] AS "Asset class", pick(i,'m',['Alice Thorne','Bruno Keller','Chloe Adair','Dmitri Sokol','Esme Laurent','Farid Khan']) AS "Lead manager", pick(i,'d',['Luxembourg','Ireland','Jersey']) AS "Domicile", CASE WHEN rnd(i,'s')<.7 THEN 'Active' ELSE 'Passive' END AS "Style", num(i,'l',1998,2020) AS "Launch year", CASE WHEN "Style"='Active' THEN num(i,'f',55,140) ELSE num(i,'f',7,30) END/100 AS "Ongoing charge (%)", pick(i,'r',[3,4,2,5,1]) AS "Star rating", round(25+rnd(i,'a')**3*1900,1) AS "AUM 2021 (€m)", round("AUM 2021 (€m)"*(.74+rnd(i,'a2')*.3),1) AS "AUM 2022 (€m)", round("AUM 2022 (€m)"*(.9+rnd(i,'a3')*.35),1) AS "AUM 2023 (€m)", round("AUM 2023 (€m)"*(.9+rnd(i,'a4')*.4),1) AS "AUM 2024 (€m)", round("AUM 2024 (€m)"*(.87+rnd(i,'a5')*.4),1) AS "AUM 2025 (€m)", round(rnd(i,'t')*22-5,2) AS "Return 2025 (%)", round("AUM 2025 (€m)"-"AUM 2024 (€m)"*(1+"Return 2025 (%)"/100),1) AS "Net flows 2025 (€m)" FROM range(0,200) t(i);
--? Total AUM in 2025
SELECT sum("AUM 2025 (€m)") FROM "Fund range - year end"
--? Total AUM in 2025 >> by asset class
SELECT sum("AUM 2025 (€m)") FROM "Fund range - year end" GROUP BY "Asset class"
--? How many funds are domiciled in Ireland?
SELECT count(*) FROM "Fund range - year end" WHERE "Domicile"='Ireland'
--? average ongoing charge on passive funds
SELECT avg("Ongoing charge (%)") FROM "Fund range - year end" WHERE "Style"='Passive'
--? average ongoing charge on passive funds >> and active?
SELECT avg("Ongoing charge (%)") FROM "Fund range - year end" WHERE "Style"='Active'
--? Net flows by manager
SELECT sum("Net flows 2025 (€m)") FROM "Fund range - year end" GROUP BY "Lead manager"
--? What was Luxembourg AUM in 2023?
SELECT sum("AUM 2023 (€m)") FROM "Fund range - year end" WHERE "Domicile"='Luxembourg'
--? How many five star funds do we have?
SELECT count(*) FROM "Fund range - year end" WHERE "Star rating"=5
--? Average return by asset class
SELECT avg("Return 2025 (%)") FROM "Fund range - year end" GROUP BY "Asset class"
--? Who manages Global Equity Income?
SELECT "Lead manager" FROM "Fund range - year end" WHERE "Fund"='Global Equity Income'
--? number of funds launched after 2015
SELECT count(*) FROM "Fund range - year end" WHERE "Launch year">2015
--? Real estate AUM in 2022
SELECT sum("AUM 2022 (€m)") FROM "Fund range - year end" WHERE "Asset class"='Real Estate'
--? How many funds had a negative return in 2025?
SELECT count(*) FROM "Fund range - year end" WHERE "Return 2025 (%)"<0
--? How much money does Bruno run?
SELECT sum("AUM 2025 (€m)") FROM "Fund range - year end" WHERE "Lead manager"='Bruno Keller'
--? Which fund is dearest for investors?
/*first*/ SELECT "Fund" FROM "Fund range - year end" ORDER BY "Ongoing charge (%)" DESC NULLS LAST
--? What share of 2025 AUM is passive?
/*among*/ SELECT sum("AUM 2025 (€m)") FILTER (WHERE "Style"='Passive')/sum("AUM 2025 (€m)") FROM "Fund range - year end"
--? What percent of funds are rated 4 stars or better?
/*among*/ SELECT count(*) FILTER (WHERE "Star rating">=4)/count(*) FROM "Fund range - year end"
--? Share of 2025 AUM by domicile
SELECT sum("AUM 2025 (€m)")/sum(sum("AUM 2025 (€m)")) OVER () FROM "Fund range - year end" GROUP BY "Domicile"
--? 2025 net flows as a percent of 2024 AUM
/*among*/ SELECT sum("Net flows 2025 (€m)")/sum("AUM 2024 (€m)") FROM "Fund range - year end"
--? AUM by year
/*among*/ SELECT sum("AUM 2021 (€m)"),sum("AUM 2022 (€m)"),sum("AUM 2023 (€m)"),sum("AUM 2024 (€m)"),sum("AUM 2025 (€m)") FROM "Fund range - year end"
SELECT unnest([sum("AUM 2021 (€m)"),sum("AUM 2022 (€m)"),sum("AUM 2023 (€m)"),sum("AUM 2024 (€m)"),sum("AUM 2025 (€m)")]) FROM "Fund range - year end"
--? How much did AUM grow from 2024 to 2025?
/*among*/ SELECT sum("AUM 2025 (€m)")-sum("AUM 2024 (€m)") FROM "Fund range - year end"
/*among*/ SELECT sum("AUM 2025 (€m)")/sum("AUM 2024 (€m)")-1 FROM "Fund range - year end"
/*among*/ SELECT sum("AUM 2025 (€m)"),sum("AUM 2024 (€m)") FROM "Fund range - year end"
--? Did active funds return more than passive?
/*among*/ SELECT (SELECT avg("Return 2025 (%)") FROM "Fund range - year end" WHERE "Style"='Active'), (SELECT avg("Return 2025 (%)") FROM "Fund range - year end" WHERE "Style"='Passive')
/*among*/ SELECT (SELECT avg("Return 2025 (%)") FROM "Fund range - year end" WHERE "Style"='Active')-(SELECT avg("Return 2025 (%)") FROM "Fund range - year end" WHERE "Style"='Passive')
--? Fixed income AUM 2021 vs 2025
/*among*/ SELECT sum("AUM 2025 (€m)")-sum("AUM 2021 (€m)") FROM "Fund range - year end" WHERE "Asset class"='Fixed Income'
/*among*/ SELECT sum("AUM 2025 (€m)")/sum("AUM 2021 (€m)")-1 FROM "Fund range - year end" WHERE "Asset class"='Fixed Income'
/*among*/ SELECT sum("AUM 2025 (€m)"),sum("AUM 2021 (€m)") FROM "Fund range - year end" WHERE "Asset class"='Fixed Income'
--? 10 biggest funds
SELECT "Fund" FROM "Fund range - year end" ORDER BY "AUM 2025 (€m)" DESC NULLS LAST LIMIT 10
--? 10 biggest funds >> and in 2021?
SELECT "Fund" FROM "Fund range - year end" ORDER BY "AUM 2021 (€m)" DESC NULLS LAST LIMIT 10
--? Which fund had the worst return?
/*first*/ SELECT "Fund" FROM "Fund range - year end" ORDER BY "Return 2025 (%)" ASC NULLS LAST
--? Which manager has the most funds?
/*first*/ SELECT "Lead manager" FROM "Fund range - year end" GROUP BY "Lead manager" ORDER BY count(*) DESC NULLS LAST
--? Which fund grew AUM most between 2021 and 2025?
/*first*/ SELECT "Fund" FROM "Fund range - year end" ORDER BY "AUM 2025 (€m)"-"AUM 2021 (€m)" DESC NULLS LAST
/*first*/ SELECT "Fund" FROM "Fund range - year end" ORDER BY "AUM 2025 (€m)"/"AUM 2021 (€m)" DESC NULLS LAST
--? What was our AUM in 2019?
--? How many investors are in each fund?
