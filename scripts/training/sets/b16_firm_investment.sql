-- today: 1955-03-01
-- offers: false
CREATE TABLE firm_investment AS FROM rdataset('AER/Grunfeld');
--? total investment by firm
SELECT sum(invest) FROM firm_investment GROUP BY firm
--? Chrysler's market value in 1950
SELECT value FROM firm_investment WHERE firm='Chrysler' AND year=1950
--? how many companies are in here
SELECT count(DISTINCT firm) FROM firm_investment
--? average yearly investment for Goodyear
SELECT avg(invest) FROM firm_investment WHERE firm='Goodyear'
--? combined investment last year
SELECT sum(invest) FROM firm_investment WHERE year=1954
--? capital stock of each firm in 1945
SELECT capital FROM firm_investment WHERE year=1945
--? which firms invested over 100 in 1953
SELECT firm FROM firm_investment WHERE year=1953 AND invest>100
--? Union Oil investment from 1940 to 1945, total
SELECT sum(invest) FROM firm_investment WHERE firm='Union Oil' AND year BETWEEN 1940 AND 1945
--? what was GM worth at its peak
SELECT max(value) FROM firm_investment WHERE firm='General Motors'
--? GE's capex in the 1940s
SELECT sum(invest) FROM firm_investment WHERE firm='General Electric' AND year BETWEEN 1940 AND 1949
SELECT invest FROM firm_investment WHERE firm='General Electric' AND year BETWEEN 1940 AND 1949
--? when did US Steel spend the most
/*first*/ SELECT year FROM firm_investment WHERE firm='US Steel' ORDER BY invest DESC
--? who cut back on investment in 1954 compared with the year before
SELECT a.firm FROM firm_investment a JOIN firm_investment b ON a.firm=b.firm AND a.year=1954 AND b.year=1953 WHERE a.invest<b.invest
--? how much did the two steel companies put in altogether
SELECT sum(invest) FROM firm_investment WHERE firm IN ('US Steel','American Steel')
--? what are they all worth together in the latest year
SELECT sum(value) FROM firm_investment WHERE year=1954
--? General Motors' share of all investment
/*among*/ SELECT sum(invest) FILTER (firm='General Motors')/sum(invest) FROM firm_investment
--? investment to capital ratio per firm in 1954
SELECT invest/capital FROM firm_investment WHERE year=1954
--? Westinghouse investment as a percent of its value in 1948
/*among*/ SELECT invest/value FROM firm_investment WHERE firm='Westinghouse' AND year=1948
--? what fraction of total investment happened from 1950 on
/*among*/ SELECT sum(invest) FILTER (year>=1950)/sum(invest) FROM firm_investment
--? did general electric invest more than westinghouse overall
/*among*/ SELECT sum(invest) FROM firm_investment WHERE firm IN ('General Electric','Westinghouse') GROUP BY firm
--? percent growth in IBM's value from 1935 to 1954
/*among*/ SELECT max(value) FILTER (year=1954)/max(value) FILTER (year=1935)-1 FROM firm_investment WHERE firm='IBM'
--? total investment 1937 against 1938
/*among*/ SELECT sum(invest) FROM firm_investment WHERE year IN (1937,1938) GROUP BY year
--? three most valuable firms in 1954
SELECT firm FROM firm_investment WHERE year=1954 ORDER BY value DESC LIMIT 3
--? who invests the least
/*first*/ SELECT firm FROM firm_investment GROUP BY 1 ORDER BY sum(invest)
--? weakest year for investment
/*first*/ SELECT year FROM firm_investment GROUP BY 1 ORDER BY sum(invest)
--? how has Atlantic Refining's capital changed over the years
SELECT capital FROM firm_investment WHERE firm='Atlantic Refining'
--? total investment per year >> without General Motors
SELECT sum(invest) FROM firm_investment WHERE firm<>'General Motors' GROUP BY year
--? Diamond Match investment in 1941 >> and its value?
SELECT value FROM firm_investment WHERE firm='Diamond Match' AND year=1941
--? who had the most capital in 1954 >> what about 1935
/*first*/ SELECT firm FROM firm_investment WHERE year=1935 ORDER BY capital DESC
--? which firm paid the highest dividends
--? chrysler's revenue in 1952
