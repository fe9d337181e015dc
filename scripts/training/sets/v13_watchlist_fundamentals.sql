-- today: 2012-03-09
CREATE TABLE watchlist AS FROM rdataset('openintro/sp500');
--? Total market cap
SELECT sum(market_cap) FROM watchlist
--? average profit margin
SELECT avg(profit_margin) FROM watchlist
--? What's IBM's revenue?
SELECT revenue FROM watchlist WHERE stock='IBM'
--? how many stocks have a forward PE under 10
SELECT count(*) FROM watchlist WHERE forward_pe<10
--? median trailing P/E
SELECT median(trail_pe) FROM watchlist
--? Total debt of companies with growth over 20%
SELECT sum(debt) FROM watchlist WHERE growth>20
--? enterprise value of DELL
SELECT ent_value FROM watchlist WHERE stock='DELL'
--? Who owes the most?
/*first*/ SELECT stock FROM watchlist ORDER BY debt DESC
--? who has the biggest war chest
/*first*/ SELECT stock FROM watchlist ORDER BY cash DESC NULLS LAST
--? What's WMT's top line?
SELECT revenue FROM watchlist WHERE stock='WMT'
--? EBITDA for INTC
SELECT earn_before FROM watchlist WHERE stock='INTC'
--? how many names are we following?
SELECT count(*) FROM watchlist
--? AAPL's share of total market cap
/*among*/ SELECT sum(market_cap) FILTER(stock='AAPL')/sum(market_cap) FROM watchlist
--? What percent of companies have a margin above 20%?
/*among*/ SELECT avg((profit_margin>20)::INT) FROM watchlist
--? debt to revenue ratio for VZ
SELECT debt/revenue FROM watchlist WHERE stock='VZ'
--? Is INTC growing faster than IBM?
/*among*/ SELECT growth FROM watchlist WHERE stock IN ('INTC','IBM')
--? average trailing vs forward PE
/*among*/ SELECT avg(trail_pe),avg(forward_pe) FROM watchlist
--? Does MAT have more cash than debt?
/*among*/ SELECT cash,debt FROM watchlist WHERE stock='MAT'
/*among*/ SELECT cash-debt FROM watchlist WHERE stock='MAT'
--? top 5 by market cap
SELECT stock,market_cap FROM watchlist ORDER BY 2 DESC LIMIT 5
--? Which stock has the thinnest margin?
/*first*/ SELECT stock FROM watchlist ORDER BY profit_margin
--? top 5 by market cap >> their combined value
SELECT sum(market_cap) FROM (FROM watchlist ORDER BY market_cap DESC LIMIT 5)
--? What's IBM's revenue? >> and its debt
SELECT debt FROM watchlist WHERE stock='IBM'
--? how many stocks have a forward PE under 10 >> under 15?
SELECT count(*) FROM watchlist WHERE forward_pe<15
--? Which has the best dividend yield?
--? market cap by sector
