-- today: 2017-12-02
CREATE TABLE closing_prices AS FROM rdataset('Stat2Data/TechStocks');
CREATE VIEW _p AS SELECT *,strptime("Date",'%m/%d/%Y')::DATE d,year(d) y FROM closing_prices;
--? Average AAPL price in 2016
SELECT avg(AAPL) FROM _p WHERE y=2016
--? highest MSFT price this year
SELECT max(MSFT) FROM _p WHERE y=2017
--? GOOG average last month
SELECT avg(GOOG) FROM _p WHERE y=2017 AND month(d)=11
--? What was AAPL on 15 March 2017?
SELECT AAPL FROM _p WHERE d='2017-03-15'
--? how many days was GOOG above 1000
SELECT count(*) FROM _p WHERE GOOG>1000
--? lowest AAPL price in June 2016
SELECT min(AAPL) FROM _p WHERE y=2016 AND month(d)=6
--? average MSFT by year
SELECT avg(MSFT) FROM _p GROUP BY y
--? Where is Apple trading now?
SELECT arg_max(AAPL,d) FROM _p
--? what did Microsoft finish 2016 at
SELECT arg_max(MSFT,d) FROM _p WHERE y=2016
--? Google's record high
SELECT max(GOOG) FROM _p
--? how many sessions was the market open in 2016
SELECT count(*) FROM _p WHERE y=2016
--? how cheap did Microsoft get last year?
SELECT min(MSFT) FROM _p WHERE y=2016
--? What share of days was AAPL over 150?
/*among*/ SELECT avg((AAPL>150)::INT) FROM _p
--? ratio of GOOG to AAPL this year on average
SELECT avg(GOOG/AAPL) FROM _p WHERE y=2017
SELECT avg(GOOG)/avg(AAPL) FROM _p WHERE y=2017
--? percent of days in 2016 with MSFT under 55
/*among*/ SELECT avg((MSFT<55)::INT) FROM _p WHERE y=2016
--? AAPL monthly average in 2017
SELECT avg(AAPL) FROM _p WHERE y=2017 GROUP BY month(d)
--? Was GOOG higher on average in 2017 than 2016?
/*among*/ SELECT avg(GOOG) FROM _p WHERE y>2015 GROUP BY y
--? How much has MSFT gone up over the whole period?
/*among*/ SELECT arg_max(MSFT,d)-arg_min(MSFT,d) FROM _p
/*among*/ SELECT arg_max(MSFT,d)/arg_min(MSFT,d)-1 FROM _p
/*among*/ SELECT arg_max(MSFT,d),arg_min(MSFT,d) FROM _p
--? On which day was AAPL lowest?
/*first*/ SELECT d FROM _p ORDER BY AAPL
/*first*/ SELECT "Date" FROM _p ORDER BY AAPL
--? 5 highest GOOG prices
SELECT GOOG FROM _p ORDER BY 1 DESC LIMIT 5
--? Average AAPL price in 2016 >> and MSFT
SELECT avg(MSFT) FROM _p WHERE y=2016
--? highest MSFT price this year >> last year?
SELECT max(MSFT) FROM _p WHERE y=2016
--? Average AAPL price in 2016 >> by quarter
SELECT avg(AAPL) FROM _p WHERE y=2016 GROUP BY quarter(d)
--? AAPL trading volume in October
--? What's Amazon's share price?
