-- today: 2025-07-03
-- weight: 3
-- offers: false
CREATE TABLE ipos AS SELECT a||b AS "Company", upper(left(a,2)||substr(b,1,2))||chr(65+(i%26)::INT) AS "Ticker", pick(i,'x',['Nasdaq','NYSE','NYSE American']) AS "Exchange", pick(i,'s',['Technology','Healthcare','Financials','Consumer','Industrials','Energy','Real Estate']) AS "Sector", pick(i,'c',['United States','United States','United States','China','Israel','United Kingdom','Canada','Brazil']) AS "HQ Country", DATE '2020-01-06'+num(i,'d',0,2000)::INT AS "IPO Date", "IPO Date"-num(i,'f',25,160)::INT AS "Filed", num(i,'p',8,42) AS "Offer Price", round(2+rnd(i,'h')**4*60,2) AS "Shares Offered (M)", round("Offer Price"*"Shares Offered (M)",1) AS "Proceeds ($M)", round("Proceeds ($M)"*(4+rnd(i,'v')*7),1) AS "Market Cap at IPO ($M)", round("Offer Price"*(0.8+rnd(i,'o')**2*0.9),2) AS "First Day Close", round(("First Day Close"/"Offer Price"-1)*100,2) AS "First Day Return %", round("Offer Price"*(0.1+rnd(i,'n')**2*3),2) AS "Current Price", round(("Current Price"/"Offer Price"-1)*100,2) AS "Return Since IPO %", pick(i,'u',['Harland Stone','Morrow & Co','Pinecrest Securities','Whitfield Brothers','Castlegate','Ardent Capital']) AS "Lead Underwriter", round("Proceeds ($M)"*(0.04+rnd(i,'e')*0.03),2) AS "Underwriting Fees ($M)", CASE WHEN rnd(i,'vc')<0.45 THEN 'Yes' ELSE 'No' END AS "VC Backed", CASE WHEN rnd(i,'pr')<0.35 THEN 'Yes' ELSE 'No' END AS "Profitable at IPO" FROM (SELECT i, ['Acu','Bel','Cor','Dyn','Elo','Fin','Gal','Hex','Ion','Jov','Kor','Lum','Mer','Nex','Opt','Pra','Qua','Riv','Sol','Ter','Ult','Ver','Wav','Xen','Zor'][1+i%25] a, ['via','tra','gen','dex','lio','nova','sys','mark','wave','path','core','field','bridge','line','point','stone','works','ware','flow','gate','link','sense','star','mint'][1+i//25] b FROM range(0,600) t(i)) ORDER BY "IPO Date";
--? How many IPOs this year?
SELECT count(*) FROM ipos WHERE year("IPO Date")=2025
--? total proceeds in 2024
SELECT sum("Proceeds ($M)") FROM ipos WHERE year("IPO Date")=2024
--? IPOs by sector
SELECT count(*) FROM ipos GROUP BY Sector
--? Average offer price on the Nasdaq
SELECT avg("Offer Price") FROM ipos WHERE Exchange='Nasdaq'
--? how many healthcare IPOs in 2021
SELECT count(*) FROM ipos WHERE year("IPO Date")=2021 AND Sector='Healthcare'
--? Underwriting fees by lead underwriter
SELECT sum("Underwriting Fees ($M)") FROM ipos GROUP BY "Lead Underwriter"
--? What is Lumgen's current price?
SELECT "Current Price" FROM ipos WHERE Company='Lumgen'
--? How much money was raised last month?
SELECT sum("Proceeds ($M)") FROM ipos WHERE strftime("IPO Date",'%Y-%m')='2025-06'
--? what's the average pop?
SELECT avg("First Day Return %") FROM ipos
--? How many stocks are underwater?
SELECT count(*) FROM ipos WHERE "Current Price"<"Offer Price"
--? Which bank ran the most deals?
/*first*/ SELECT "Lead Underwriter" FROM ipos GROUP BY 1 ORDER BY count(*) DESC
--? how many Chinese firms went public last year?
SELECT count(*) FROM ipos WHERE "HQ Country"='China' AND year("IPO Date")=2024
--? What share of companies were profitable at IPO?
/*among*/ SELECT avg(("Profitable at IPO"='Yes')::INT) FROM ipos
--? fees as a percent of proceeds
/*among*/ SELECT sum("Underwriting Fees ($M)")/sum("Proceeds ($M)") FROM ipos
/*among*/ SELECT avg("Underwriting Fees ($M)"/"Proceeds ($M)") FROM ipos
--? Tech's share of proceeds in 2024
/*among*/ SELECT sum("Proceeds ($M)") FILTER (Sector='Technology')/sum("Proceeds ($M)") FROM ipos WHERE year("IPO Date")=2024
--? number of IPOs per year
SELECT count(*) FROM ipos GROUP BY year("IPO Date")
--? Do VC backed IPOs do better on the first day?
/*among*/ SELECT avg("First Day Return %") FROM ipos GROUP BY "VC Backed"
--? Proceeds in Q2 vs Q1 this year
/*among*/ SELECT sum("Proceeds ($M)") FROM ipos WHERE year("IPO Date")=2025 GROUP BY quarter("IPO Date")
--? 5 biggest IPOs of 2024
SELECT Company FROM ipos WHERE year("IPO Date")=2024 ORDER BY "Proceeds ($M)" DESC LIMIT 5
SELECT Company FROM ipos WHERE year("IPO Date")=2024 ORDER BY "Market Cap at IPO ($M)" DESC LIMIT 5
--? Which sector has the best return since IPO?
/*first*/ SELECT Sector FROM ipos GROUP BY 1 ORDER BY avg("Return Since IPO %") DESC
--? total proceeds in 2024 >> by exchange
SELECT sum("Proceeds ($M)") FROM ipos WHERE year("IPO Date")=2024 GROUP BY Exchange
--? How many IPOs this year? >> only the VC backed ones
SELECT count(*) FROM ipos WHERE year("IPO Date")=2025 AND "VC Backed"='Yes'
--? 5 biggest IPOs of 2024 >> and 2022?
SELECT Company FROM ipos WHERE year("IPO Date")=2022 ORDER BY "Proceeds ($M)" DESC LIMIT 5
SELECT Company FROM ipos WHERE year("IPO Date")=2022 ORDER BY "Market Cap at IPO ($M)" DESC LIMIT 5
--? Which company has the highest revenue?
--? How many IPOs had a female CEO?
