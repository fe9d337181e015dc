-- today: 2024-12-02
-- weight: 3
CREATE TABLE listings AS FROM (VALUES ('ALDN','Alden Bank','Financials',420000000),('BRKW','Brookwater Energy','Energy',310000000),('CYTX','Cytex Pharma','Health Care',95000000),('DELM','Delmar Foods','Consumer',180000000),('EVRA','Evora Software','Technology',260000000),('FNCH','Finch Insurance','Financials',140000000),('GRDL','Gridline Power','Energy',220000000),('HALO','Halo Semiconductors','Technology',150000000),('IRWN','Irwin Stores','Consumer',75000000),('JUNO','Juno Medical','Health Care',60000000)) t(Symbol,Company,Sector,SharesOutstanding);
CREATE TABLE _a AS SELECT Symbol,SharesOutstanding AS so,DATE '2024-01-02'+n::INT AS d,Symbol||n AS j,num(Symbol,'p',15,190)*exp(sum((rnd(Symbol||n,'r')-0.49)*0.05) OVER (PARTITION BY Symbol ORDER BY n)) AS c FROM listings,range(333) r(n) WHERE isodow(DATE '2024-01-02'+n::INT)<6;
CREATE TABLE _b AS SELECT *,coalesce(lag(c) OVER (PARTITION BY Symbol ORDER BY d),c)*(0.996+0.008*rnd(j,'o')) AS o FROM _a;
CREATE TABLE quotes AS SELECT d AS Date,Symbol,round(o,2) AS Open,round(greatest(o,c)*(1+0.012*rnd(j,'h')),2) AS High,round(least(o,c)*(1-0.012*rnd(j,'l')),2) AS Low,round(c,2) AS Close,floor(so*0.003*(0.3+pow(rnd(j,'v'),2)*2))::BIGINT AS Volume,round(Volume*(o+c)/2)::BIGINT AS Turnover,round(round(c,2)*so)::BIGINT AS MarketCap FROM _b ORDER BY 1,2;
--? What's Alden Bank's share price?
SELECT Close FROM quotes WHERE Symbol='ALDN' ORDER BY Date DESC LIMIT 1
--? total volume last month
SELECT sum(Volume) FROM quotes WHERE month(Date)=11
--? Average close for HALO in October
SELECT avg(Close) FROM quotes WHERE Symbol='HALO' AND month(Date)=10
--? Turnover by sector this year
SELECT sum(Turnover) FROM quotes JOIN listings USING(Symbol) GROUP BY Sector
--? What's the total market cap?
SELECT sum(MarketCap) FROM quotes WHERE Date=(SELECT max(Date) FROM quotes)
--? How many trading days were there in September?
SELECT count(DISTINCT Date) FROM quotes WHERE month(Date)=9
--? Delmar Foods opening price on 15 March
SELECT Open FROM quotes WHERE Symbol='DELM' AND Date='2024-03-15'
--? What is Evora worth today?
SELECT MarketCap FROM quotes WHERE Symbol='EVRA' ORDER BY Date DESC LIMIT 1
SELECT Close FROM quotes WHERE Symbol='EVRA' ORDER BY Date DESC LIMIT 1
--? Where did Cytex peak this year?
SELECT max(High) FROM quotes WHERE Symbol='CYTX'
SELECT max(Close) FROM quotes WHERE Symbol='CYTX'
--? Which stock is the most liquid?
/*first*/ SELECT Symbol FROM quotes GROUP BY 1 ORDER BY sum(Volume) DESC
/*first*/ SELECT Company FROM quotes JOIN listings USING(Symbol) GROUP BY 1 ORDER BY sum(Volume) DESC
/*first*/ SELECT Symbol FROM quotes GROUP BY 1 ORDER BY sum(Turnover) DESC
/*first*/ SELECT Company FROM quotes JOIN listings USING(Symbol) GROUP BY 1 ORDER BY sum(Turnover) DESC
--? how many Juno shares changed hands in July
SELECT sum(Volume) FROM quotes WHERE Symbol='JUNO' AND month(Date)=7
--? Who's the best performer this year?
/*first*/ SELECT Symbol FROM quotes GROUP BY 1 ORDER BY arg_max(Close,Date)/arg_min(Close,Date) DESC
/*first*/ SELECT Company FROM quotes JOIN listings USING(Symbol) GROUP BY 1 ORDER BY arg_max(Close,Date)/arg_min(Close,Date) DESC
--? What share of turnover is tech?
/*among*/ SELECT sum(Turnover) FILTER (Sector='Technology')/sum(Turnover) FROM quotes JOIN listings USING(Symbol)
--? Energy's share of market cap
/*among*/ SELECT sum(MarketCap) FILTER (Sector='Energy')/sum(MarketCap) FROM quotes JOIN listings USING(Symbol) WHERE Date=(SELECT max(Date) FROM quotes)
--? On what percent of days did IRWN close above its open?
/*among*/ SELECT avg((Close>Open)::INT) FROM quotes WHERE Symbol='IRWN'
--? Gridline's price by month
SELECT avg(Close) FROM quotes WHERE Symbol='GRDL' GROUP BY month(Date)
SELECT arg_max(Close,Date) FROM quotes WHERE Symbol='GRDL' GROUP BY month(Date)
--? Was volume higher in Q3 than Q2?
/*among*/ SELECT sum(Volume) FROM quotes WHERE quarter(Date) IN (2,3) GROUP BY quarter(Date)
--? Alden vs Finch average daily volume
/*among*/ SELECT avg(Volume) FROM quotes WHERE Symbol IN ('ALDN','FNCH') GROUP BY Symbol
--? Top 3 companies by market cap
SELECT Company FROM quotes JOIN listings USING(Symbol) ORDER BY Date DESC,MarketCap DESC LIMIT 3
SELECT Symbol FROM quotes ORDER BY Date DESC,MarketCap DESC LIMIT 3
--? Which day had the highest turnover?
/*first*/ SELECT Date FROM quotes GROUP BY 1 ORDER BY sum(Turnover) DESC
--? What's Alden Bank's share price? >> and Brookwater?
SELECT Close FROM quotes WHERE Symbol='BRKW' ORDER BY Date DESC LIMIT 1
--? What's the total market cap? >> by sector
SELECT sum(MarketCap) FROM quotes JOIN listings USING(Symbol) WHERE Date=(SELECT max(Date) FROM quotes) GROUP BY Sector
--? Average close for HALO in October >> what about June
SELECT avg(Close) FROM quotes WHERE Symbol='HALO' AND month(Date)=6
--? Which company pays the best dividend?
--? Halo's P/E ratio
