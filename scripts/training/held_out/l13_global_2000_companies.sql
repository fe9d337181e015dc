-- today: 2004-04-15
CREATE TABLE forbes2000 AS FROM rdataset('HSAUR/Forbes2000');
CREATE VIEW _s AS FROM forbes2000;
--? top 10 companies by market value
SELECT name,marketvalue FROM _s ORDER BY 2 DESC LIMIT 10
--? how many japanese companies are on the list
SELECT count(*) FROM _s WHERE country='Japan'
--? Microsoft profit
SELECT profits FROM _s WHERE name='Microsoft'
--? total sales by industry
SELECT sum(sales) FROM _s GROUP BY category
--? who made the biggest loss
/*first*/ SELECT name FROM _s ORDER BY profits NULLS LAST
--? largest German company by revenue
/*first*/ SELECT name FROM _s WHERE country='Germany' ORDER BY sales DESC
--? average assets of banks
SELECT avg(assets) FROM _s WHERE category='Banking'
--? where does Toyota rank
SELECT rank FROM _s WHERE name='Toyota Motor'
--? how many companies lost money
SELECT count(*) FROM _s WHERE profits<0
--? list the Swiss insurers
SELECT name FROM _s WHERE country='Switzerland' AND category='Insurance'
--? Which sector earns the most profit in total?
/*first*/ SELECT category FROM _s GROUP BY 1 ORDER BY sum(profits) DESC
--? median market cap
SELECT median(marketvalue) FROM _s
--? number of countries represented
SELECT count(DISTINCT country) FROM _s
--? combined profits of UK retailers
SELECT sum(profits) FROM _s WHERE country='United Kingdom' AND category='Retailing'
--? ExxonMobil profit margin
/*among*/ SELECT profits/sales FROM _s WHERE name='ExxonMobil'
--? US share of total market value
/*among*/ SELECT sum(marketvalue) FILTER(country='United States')/sum(marketvalue) FROM _s
--? compare France and Germany on total sales
/*among*/ SELECT sum(sales) FROM _s WHERE country IN ('France','Germany') GROUP BY country
--? which company has the best return on assets
/*first*/ SELECT name FROM _s ORDER BY profits/assets DESC NULLS LAST
--? what percent of the top 100 are banks
/*among*/ SELECT avg((category='Banking')::INT) FROM _s WHERE rank<=100
--? sales per company, utilities vs oil & gas
/*among*/ SELECT avg(sales) FROM _s WHERE category IN ('Utilities','Oil & gas operations') GROUP BY category
--? how many firms have a market value greater than their assets
SELECT count(*) FROM _s WHERE marketvalue>assets
--? countries with at least 50 companies
SELECT country FROM _s GROUP BY 1 HAVING count(*)>=50
--? correlation of profits and market value
/*among*/ SELECT corr(profits,marketvalue) FROM _s
--? Does BP have higher sales than ExxonMobil?
/*among*/ SELECT sales FROM _s WHERE name IN ('BP','ExxonMobil')
--? top 5 by profits >> in Canada
SELECT name,profits FROM _s WHERE country='Canada' ORDER BY 2 DESC NULLS LAST LIMIT 5
--? total assets of Italian companies >> and their sales
SELECT sum(sales) FROM _s WHERE country='Italy'
--? how many companies in Australia >> by category
SELECT count(*) FROM _s WHERE country='Australia' GROUP BY category
--? which company has the most employees
--? sales growth versus the previous year
--? who is the CEO of Citigroup
