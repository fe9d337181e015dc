-- today: 2025-01-03
CREATE TABLE securities AS FROM (VALUES ('AAPL','Apple Inc','Technology','Stock',180),('NVDA','NVIDIA Corp','Technology','Stock',85),('SPY','SPDR S&P 500 ETF','Broad Market','ETF',480),('MSFT','Microsoft Corp','Technology','Stock',370),('TSLA','Tesla Inc','Consumer','Stock',220),('JPM','JPMorgan Chase','Financials','Stock',175),('XOM','Exxon Mobil','Energy','Stock',108),('PFE','Pfizer Inc','Health Care','Stock',30),('BND','Vanguard Total Bond ETF','Fixed Income','ETF',72),('KO','Coca-Cola Co','Consumer','Stock',61)) t(Symbol,"Security Name",Sector,"Asset Type","Last Close");
CREATE TABLE accounts AS SELECT 'U'||(7100+i) AS "Acct #",['Alan','Beth','Chen','Dora','Eli','Fay','Gus','Hana','Ivan','Jill'][1+i%10]||' '||['Reyes','Stone','Tran','Udall','Voss','Wolfe'][1+i//10] AS "Client Name",pick(i,'t',['Individual','IRA','Joint','Roth IRA','Trust']) AS "Account Type",pick(i,'a',['Nora Quinn','Paul Becker','Tess Lindgren','Omar Aziz']) AS Advisor,pick(i,'r',['Moderate','Aggressive','Conservative']) AS "Risk Profile",DATE '2016-03-01'+num(i,'o',0,2400)::INT AS "Date Opened",round(rnd(i,'c')**2*90000+500,2) AS "Cash Balance" FROM range(60) t(i);
CREATE TABLE trades AS SELECT 880000+i AS TradeID,'U'||(7100+floor(rnd(i,'a')**1.4*56)::INT) AS "Acct #",DATE '2023-01-02'+(7*num(i,'w',0,103)+num(i,'d',0,4))::INT AS "Trade Date","Trade Date"+if(isodow("Trade Date")>3,4,2) AS "Settle Date",if(rnd(i,'s')<0.59,'BUY','SELL') AS Side,Symbol,pick(i,'o',['Market','Limit','Stop']) AS "Order Type",num(i,'q',1,60)*5 AS Shares,round("Last Close"*(0.75+rnd(i,'p')*0.35),2) AS Price,round(Shares*Price,2) AS "Gross Amt",pick(i,'ch',['Web','Mobile','Phone']) AS Channel,round(if(Channel='Phone',25,4.95)+Shares*0.01,2) AS Commission FROM (SELECT i,pick(i,'sy',['AAPL','NVDA','SPY','MSFT','TSLA','JPM','XOM','PFE','BND','KO']) AS Symbol FROM range(1,2201) t(i)) JOIN securities USING(Symbol) ORDER BY i;
CREATE VIEW _s AS SELECT *,"Gross Amt" AS g,year("Trade Date") AS y FROM trades JOIN accounts USING("Acct #") JOIN securities USING(Symbol);
--? commission earned in 2024
SELECT sum(Commission) FROM _s WHERE y=2024
--? number of trades by channel
SELECT count(*) FROM _s GROUP BY Channel
--? top 5 clients by traded value
SELECT "Client Name",sum(g) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many Tesla shares were bought
SELECT sum(Shares) FROM _s WHERE Symbol='TSLA' AND Side='BUY'
--? most traded ticker
/*first*/ SELECT Symbol FROM _s GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Symbol FROM _s GROUP BY 1 ORDER BY sum(g) DESC
--? who is Beth Tran's advisor
SELECT Advisor FROM accounts WHERE "Client Name"='Beth Tran'
--? total cash by account type
SELECT sum("Cash Balance") FROM accounts GROUP BY "Account Type"
--? average price paid for NVDA buys
SELECT avg(Price) FROM _s WHERE Symbol='NVDA' AND Side='BUY'
SELECT sum(g)/sum(Shares) FROM _s WHERE Symbol='NVDA' AND Side='BUY'
--? gross amount by sector
SELECT sum(g) FROM _s GROUP BY Sector
--? biggest trade of 2023
/*first*/ SELECT TradeID FROM _s WHERE y=2023 ORDER BY g DESC
/*among*/ SELECT max(g) FROM _s WHERE y=2023
--? How many accounts were opened before 2020?
SELECT count(*) FROM accounts WHERE year("Date Opened")<2020
--? which advisor brings in the most commision
/*first*/ SELECT Advisor FROM _s GROUP BY 1 ORDER BY sum(Commission) DESC
--? how many limit orders in december 2024
SELECT count(*) FROM _s WHERE "Order Type"='Limit' AND "Trade Date">='2024-12-01'
--? value of ETF sells
SELECT sum(g) FROM _s WHERE "Asset Type"='ETF' AND Side='SELL'
--? buys vs sells in dollars
/*among*/ SELECT sum(g) FROM _s GROUP BY Side
--? what fraction of trades are done on mobile
/*among*/ SELECT avg((Channel='Mobile')::INT) FROM _s
--? year on year commission growth
/*among*/ SELECT sum(Commission) FILTER(y=2024)/sum(Commission) FILTER(y=2023)-1 FROM _s
/*among*/ SELECT sum(Commission) FILTER(y=2024)-sum(Commission) FILTER(y=2023) FROM _s
--? commission as % of gross by channel
SELECT sum(Commission)/sum(g) FROM _s GROUP BY Channel
--? monthly trade count for 2024
SELECT count(*) FROM _s WHERE y=2024 GROUP BY month("Trade Date")
--? average trade value, aggressive versus conservative clients
/*among*/ SELECT avg(g) FROM _s WHERE "Risk Profile"<>'Moderate' GROUP BY "Risk Profile"
--? clients who have never traded
SELECT "Client Name" FROM accounts ANTI JOIN trades USING("Acct #")
--? average days to settle
SELECT avg("Settle Date"-"Trade Date") FROM _s
--? how many trades were priced above the last close
SELECT count(*) FROM _s WHERE Price>"Last Close"
--? how many accounts made more than 50 trades
SELECT count(*) FROM (SELECT 1 FROM _s GROUP BY "Acct #" HAVING count(*)>50)
--? commission by advisor >> phone trades only
SELECT sum(Commission) FROM _s WHERE Channel='Phone' GROUP BY Advisor
--? how many Apple trades in 2024 >> what about microsoft
SELECT count(*) FROM _s WHERE Symbol='MSFT' AND y=2024
--? top 3 accounts by cash balance >> bottom 3
SELECT "Client Name","Cash Balance" FROM accounts ORDER BY 2 LIMIT 3
SELECT "Acct #","Cash Balance" FROM accounts ORDER BY 2 LIMIT 3
--? dividends received in 2024
--? trades by client's home state
--? how many trades happened in the first hour after the open
