-- today: 2024-11-02
-- weight: 3
CREATE TABLE _c AS FROM (VALUES ('ALDR','Alder Bank','Financials',42,900),('BRXE','Borex Energy','Energy',77,410),('CVTA','Covita Pharma','Health Care',120,260),('DNMO','Dynamo Software','Technology',205,330),('ELMF','Elm Foods','Consumer Staples',28,520),('FJRD','Fjord Chips','Technology',64,700)) t(k,n,s,p,sh);
CREATE TABLE _p AS SELECT *, round(p*exp(sum((rnd(k||d,'r')-0.488)*0.055) OVER (PARTITION BY k ORDER BY d)),2) c FROM _c,(SELECT DATE '2023-01-03'+i::INT d FROM range(669) t(i)) WHERE isodow(d)<6 AND strftime(d,'%m%d') NOT IN ('0101','1225');
CREATE TABLE eod_prices AS SELECT d AS "Trade Date",k Ticker,n Company,s Sector,round(lag(c,1,p) OVER (PARTITION BY k ORDER BY d)*(0.997+rnd(k||d,'o')*0.006),2) "Open",round(greatest("Open",c)*(1+rnd(k||d,'h')*0.015),2) High,round(least("Open",c)*(1-rnd(k||d,'l')*0.015),2) Low,c "Close",num(k||d,'v',sh*1000,sh*6000) Volume,round(c*sh,1) "Market Cap ($m)",CASE WHEN month(d)%3=0 AND day(d) BETWEEN 8 AND 14 AND isodow(d)=3 AND s<>'Technology' THEN round(p*0.009,2)::DOUBLE ELSE 0 END "Dividend Per Share" FROM _p ORDER BY d,k;
--? What did Alder Bank close at on 15 October?
SELECT "Close" FROM eod_prices WHERE Ticker='ALDR' AND "Trade Date"='2024-10-15'
--? average closing price for Borex last month
SELECT avg("Close") FROM eod_prices WHERE Ticker='BRXE' AND "Trade Date">='2024-10-01'
--? Total volume by company this year
SELECT sum(Volume) FROM eod_prices WHERE year("Trade Date")=2024 GROUP BY Ticker
--? latest price for each stock
SELECT arg_max("Close","Trade Date") FROM eod_prices GROUP BY Ticker
--? How many trading days were there in 2023?
SELECT count(DISTINCT "Trade Date") FROM eod_prices WHERE year("Trade Date")=2023
--? Elm Foods dividends per share in 2023
SELECT sum("Dividend Per Share") FROM eod_prices WHERE Ticker='ELMF' AND year("Trade Date")=2023
--? Highest price Covita reached this year
SELECT max(High) FROM eod_prices WHERE Ticker='CVTA' AND year("Trade Date")=2024
SELECT max("Close") FROM eod_prices WHERE Ticker='CVTA' AND year("Trade Date")=2024
--? what's the whole of Dynamo worth right now?
SELECT arg_max("Market Cap ($m)","Trade Date") FROM eod_prices WHERE Ticker='DNMO'
SELECT arg_max("Market Cap ($m)","Trade Date")*1e6 FROM eod_prices WHERE Ticker='DNMO'
--? How many shares changed hands last month?
SELECT sum(Volume) FROM eod_prices WHERE "Trade Date">='2024-10-01'
--? which stock is the most liquid?
/*first*/ SELECT Company FROM eod_prices GROUP BY 1 ORDER BY avg(Volume) DESC
/*first*/ SELECT Ticker FROM eod_prices GROUP BY 1 ORDER BY avg(Volume) DESC
/*first*/ SELECT Company FROM eod_prices GROUP BY 1 ORDER BY avg(Volume*"Close") DESC
/*first*/ SELECT Ticker FROM eod_prices GROUP BY 1 ORDER BY avg(Volume*"Close") DESC
--? Where did Fjord finish 2023?
SELECT arg_max("Close","Trade Date") FROM eod_prices WHERE Ticker='FJRD' AND year("Trade Date")=2023
--? which companies never pay out to shareholders?
SELECT Company FROM eod_prices GROUP BY 1 HAVING sum("Dividend Per Share")=0
SELECT Ticker FROM eod_prices GROUP BY 1 HAVING sum("Dividend Per Share")=0
--? What share of volume is tech?
/*among*/ SELECT sum(Volume) FILTER (Sector='Technology')/sum(Volume) FROM eod_prices
--? On what percent of days did Borex close above its open?
/*among*/ SELECT avg(("Close">"Open")::INT) FROM eod_prices WHERE Ticker='BRXE'
--? Alder's share of total market cap now
/*among*/ SELECT sum("Market Cap ($m)") FILTER (Ticker='ALDR')/sum("Market Cap ($m)") FROM eod_prices WHERE "Trade Date"='2024-11-01'
--? monthly average close for Dynamo in 2024
SELECT avg("Close") FROM eod_prices WHERE Ticker='DNMO' AND year("Trade Date")=2024 GROUP BY month("Trade Date")
--? Was volume higher in October than September?
/*among*/ SELECT sum(Volume) FROM eod_prices WHERE "Trade Date">='2024-09-01' AND "Trade Date"<'2024-11-01' GROUP BY month("Trade Date")
--? Covita vs Elm average daily volume
/*among*/ SELECT avg(Volume) FROM eod_prices WHERE Ticker IN ('CVTA','ELMF') GROUP BY Ticker
--? Top 3 companies by market cap
SELECT Company FROM eod_prices GROUP BY 1 ORDER BY arg_max("Market Cap ($m)","Trade Date") DESC LIMIT 3
SELECT Ticker FROM eod_prices GROUP BY 1 ORDER BY arg_max("Market Cap ($m)","Trade Date") DESC LIMIT 3
--? Which day had the highest total volume?
/*first*/ SELECT "Trade Date" FROM eod_prices GROUP BY 1 ORDER BY sum(Volume) DESC
--? average closing price for Borex last month >> and Fjord?
SELECT avg("Close") FROM eod_prices WHERE Ticker='FJRD' AND "Trade Date">='2024-10-01'
--? Total volume by company this year >> by sector instead
SELECT sum(Volume) FROM eod_prices WHERE year("Trade Date")=2024 GROUP BY Sector
--? Elm Foods dividends per share in 2023 >> what about this year
SELECT sum("Dividend Per Share") FROM eod_prices WHERE Ticker='ELMF' AND year("Trade Date")=2024
--? What's Dynamo's P/E ratio?
--? How many Alder shares do we hold?
