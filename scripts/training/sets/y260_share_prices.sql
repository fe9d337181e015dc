-- today: 2025-03-17
-- weight: 3
CREATE TABLE _d AS SELECT d::DATE d, row_number() OVER (ORDER BY d) n FROM range(DATE '2023-01-03',DATE '2025-03-15',INTERVAL 1 DAY) t(d) WHERE isodow(d)<6;
CREATE TABLE _p AS SELECT *, tk||n k, round(b*exp(sum((rnd(tk||n,'r')-0.492)*0.045) OVER (PARTITION BY tk ORDER BY n)),2) c FROM _d,(VALUES ('ARVX','Arvex Pharma','Healthcare',64),('BLTN','Bolton Freight','Industrials',31),('CYNT','Cyntra Software','Technology',142),('DRFM','Durfam Foods','Consumer',22),('ELQO','Elqo Chips','Technology',88)) s(tk,co,se,b);
CREATE TABLE price_history AS WITH x AS (SELECT *,coalesce(lag(c) OVER (PARTITION BY tk ORDER BY n),b) pc FROM _p) SELECT d AS tradeDate, tk AS ticker, co AS company, se AS sector, round(pc*(0.996+rnd(k,'o')*0.008),2) AS openPrice, round(greatest(openPrice,c)*(1+rnd(k,'h')*0.012),2) AS highPrice, round(least(openPrice,c)*(1-rnd(k,'l')*0.012),2) AS lowPrice, c AS closePrice, round((c/pc-1)*100,2) AS changePct, num(k,'v',50000,300000+num(tk,'vv',1,9)*150000) AS volume, round(volume*c) AS valueTraded, CASE WHEN n%63=30 AND tk<>'CYNT' THEN round(c*0.008,2) END AS dividendPerShare FROM x ORDER BY d,tk;
--? Latest close for Cyntra
SELECT closePrice FROM price_history WHERE ticker='CYNT' ORDER BY tradeDate DESC LIMIT 1
--? average closing price by company last month
SELECT avg(closePrice) FROM price_history WHERE strftime(tradeDate,'%Y-%m')='2025-02' GROUP BY ticker
--? Total BLTN volume in 2024
SELECT sum(volume) FROM price_history WHERE ticker='BLTN' AND year(tradeDate)=2024
--? What did Arvex open at on 3 March?
SELECT openPrice FROM price_history WHERE ticker='ARVX' AND tradeDate='2025-03-03'
--? value traded by sector this year
SELECT sum(valueTraded) FROM price_history WHERE year(tradeDate)=2025 GROUP BY sector
--? How many days did Elqo close above 90?
SELECT count(*) FROM price_history WHERE ticker='ELQO' AND closePrice>90
--? Durfam dividends per share in 2024
SELECT sum(dividendPerShare) FROM price_history WHERE ticker='DRFM' AND year(tradeDate)=2024
SELECT dividendPerShare FROM price_history WHERE ticker='DRFM' AND year(tradeDate)=2024 AND dividendPerShare>0
--? How many shares changed hands in January?
SELECT sum(volume) FROM price_history WHERE strftime(tradeDate,'%Y-%m')='2025-01'
--? What's Bolton worth a share right now?
SELECT closePrice FROM price_history WHERE ticker='BLTN' ORDER BY tradeDate DESC LIMIT 1
--? where did Elqo peak last year?
/*among*/ SELECT max(highPrice) FROM price_history WHERE ticker='ELQO' AND year(tradeDate)=2024
/*among*/ SELECT max(closePrice) FROM price_history WHERE ticker='ELQO' AND year(tradeDate)=2024
--? How many down days has Arvex had this year?
SELECT count(*) FROM price_history WHERE ticker='ARVX' AND year(tradeDate)=2025 AND changePct<0
SELECT count(*) FROM price_history WHERE ticker='ARVX' AND year(tradeDate)=2025 AND closePrice<openPrice
--? Which stock is the most liquid?
/*first*/ SELECT company FROM price_history GROUP BY 1 ORDER BY sum(volume) DESC
/*first*/ SELECT ticker FROM price_history GROUP BY 1 ORDER BY sum(volume) DESC
/*first*/ SELECT company FROM price_history GROUP BY 1 ORDER BY sum(valueTraded) DESC
/*first*/ SELECT ticker FROM price_history GROUP BY 1 ORDER BY sum(valueTraded) DESC
--? Technology's share of total volume
/*among*/ SELECT sum(volume) FILTER(sector='Technology')/sum(volume) FROM price_history
--? On what percent of days did Cyntra close above its open?
/*among*/ SELECT avg((closePrice>openPrice)::INT) FROM price_history WHERE ticker='CYNT'
--? each company's share of value traded in 2024
SELECT sum(valueTraded)/sum(sum(valueTraded)) OVER () FROM price_history WHERE year(tradeDate)=2024 GROUP BY ticker
--? Durfam average close by month in 2024
SELECT avg(closePrice) FROM price_history WHERE ticker='DRFM' AND year(tradeDate)=2024 GROUP BY month(tradeDate)
--? Was volume higher in 2024 than 2023?
/*among*/ SELECT sum(volume) FROM price_history WHERE year(tradeDate)<2025 GROUP BY year(tradeDate)
/*among*/ SELECT sum(volume) FILTER(year(tradeDate)=2024)-sum(volume) FILTER(year(tradeDate)=2023) FROM price_history
--? Cyntra vs Elqo average daily volume
/*among*/ SELECT avg(volume) FROM price_history WHERE sector='Technology' GROUP BY ticker
--? Bolton's 5 busiest days by volume
SELECT tradeDate,volume FROM price_history WHERE ticker='BLTN' ORDER BY 2 DESC LIMIT 5
--? Which company had the lowest close on 14 March?
/*first*/ SELECT company FROM price_history WHERE tradeDate='2025-03-14' ORDER BY closePrice
/*first*/ SELECT ticker FROM price_history WHERE tradeDate='2025-03-14' ORDER BY closePrice
--? Latest close for Cyntra >> and Durfam?
SELECT closePrice FROM price_history WHERE ticker='DRFM' ORDER BY tradeDate DESC LIMIT 1
--? Total BLTN volume in 2024 >> by quarter
SELECT sum(volume) FROM price_history WHERE ticker='BLTN' AND year(tradeDate)=2024 GROUP BY quarter(tradeDate)
--? What did Arvex open at on 3 March? >> and the high?
SELECT highPrice FROM price_history WHERE ticker='ARVX' AND tradeDate='2025-03-03'
--? What's Cyntra's market cap?
--? Arvex earnings per share last year
