-- today: 2025-05-02
-- weight: 3
CREATE TABLE pump_prices AS SELECT DATE '2024-01-01'+(w*7)::INT "Survey Date", 'ST'||(200+s) "Station Ref", ['Petrolux','Norda','GoFuel','Valmart'][1+s%4] Brand, ['Cork','Galway','Kerry','Mayo','Sligo'][1+s%5] County, if(s%3=0,'Motorway','Town') "Site Type", round(1.68+sin(w/9)*.06+rnd(s,'b')*.07+if(s%3=0,.08,0)+rnd(w*99+s,'p')*.04,3) "Petrol (EUR/L)", round("Petrol (EUR/L)"-.1+rnd(w*99+s,'d')*.07,3) "Diesel (EUR/L)", round("Petrol (EUR/L)"*.56,3) "Petrol Tax (EUR/L)", if(rnd(w*99+s,'o')<.06,'Yes','No') "Out of Stock", if(rnd(w*99+s,'m')<.88,'Yes','No') "Price Displayed" FROM range(70) t(w), range(20) u(s);
--? Average petrol price last month
SELECT avg("Petrol (EUR/L)") FROM pump_prices WHERE "Survey Date">='2025-04-01'
--? diesel price by county
SELECT avg("Diesel (EUR/L)") FROM pump_prices GROUP BY County
--? How many stations do we survey?
SELECT count(DISTINCT "Station Ref") FROM pump_prices
--? average diesel in Kerry in 2024
SELECT avg("Diesel (EUR/L)") FROM pump_prices WHERE County='Kerry' AND year("Survey Date")=2024
--? Petrol price by brand this year
SELECT avg("Petrol (EUR/L)") FROM pump_prices WHERE year("Survey Date")=2025 GROUP BY Brand
--? out of stock reports in March 2025
SELECT count(*) FROM pump_prices WHERE "Out of Stock"='Yes' AND strftime("Survey Date",'%Y%m')='202503'
--? highest petrol price recorded
/*among*/ SELECT max("Petrol (EUR/L)") FROM pump_prices
--? How many motorway stations are there?
SELECT count(DISTINCT "Station Ref") FROM pump_prices WHERE "Site Type"='Motorway'
--? average tax on petrol
SELECT avg("Petrol Tax (EUR/L)") FROM pump_prices
--? Norda diesel price in December
SELECT avg("Diesel (EUR/L)") FROM pump_prices WHERE Brand='Norda' AND month("Survey Date")=12
--? How many times was petrol above 1.85?
SELECT count(*) FROM pump_prices WHERE "Petrol (EUR/L)">1.85
--? how many times did the pumps run dry?
SELECT count(*) FROM pump_prices WHERE "Out of Stock"='Yes'
--? Which chain is dearest for unleaded?
/*first*/ SELECT Brand FROM pump_prices GROUP BY 1 ORDER BY avg("Petrol (EUR/L)") DESC
--? What share of the petrol price is tax?
/*among*/ SELECT sum("Petrol Tax (EUR/L)")/sum("Petrol (EUR/L)") FROM pump_prices
--? out of stock rate by brand
SELECT avg(("Out of Stock"='Yes')::INT) FROM pump_prices GROUP BY Brand
--? In what percent of checks was the price not displayed?
/*among*/ SELECT avg(("Price Displayed"='No')::INT) FROM pump_prices
--? Out of stock rate in Mayo this year
/*among*/ SELECT avg(("Out of Stock"='Yes')::INT) FROM pump_prices WHERE County='Mayo' AND year("Survey Date")=2025
--? monthly diesel price in 2024
SELECT avg("Diesel (EUR/L)") FROM pump_prices WHERE year("Survey Date")=2024 GROUP BY month("Survey Date")
--? Is petrol more expensive on the motorway than in town?
/*among*/ SELECT avg("Petrol (EUR/L)") FROM pump_prices GROUP BY "Site Type"
--? petrol vs diesel in Cork
/*among*/ SELECT avg("Petrol (EUR/L)"),avg("Diesel (EUR/L)") FROM pump_prices WHERE County='Cork'
--? Petrol price April 2025 against April 2024
/*among*/ SELECT avg("Petrol (EUR/L)") FROM pump_prices WHERE month("Survey Date")=4 GROUP BY year("Survey Date")
--? cheapest county for diesel
/*first*/ SELECT County FROM pump_prices GROUP BY 1 ORDER BY avg("Diesel (EUR/L)")
--? Top 3 stations by average petrol price
SELECT "Station Ref" FROM pump_prices GROUP BY 1 ORDER BY avg("Petrol (EUR/L)") DESC LIMIT 3
--? Which brand had the cheapest diesel last month?
/*first*/ SELECT Brand FROM pump_prices WHERE "Survey Date">='2025-04-01' GROUP BY 1 ORDER BY avg("Diesel (EUR/L)")
--? county with the highest petrol price this year
/*first*/ SELECT County FROM pump_prices WHERE year("Survey Date")=2025 GROUP BY 1 ORDER BY avg("Petrol (EUR/L)") DESC
/*first*/ SELECT County FROM pump_prices WHERE year("Survey Date")=2025 ORDER BY "Petrol (EUR/L)" DESC
--? Average petrol price last month >> and diesel?
SELECT avg("Diesel (EUR/L)") FROM pump_prices WHERE "Survey Date">='2025-04-01'
--? average diesel in Kerry in 2024 >> what about Sligo
SELECT avg("Diesel (EUR/L)") FROM pump_prices WHERE County='Sligo' AND year("Survey Date")=2024
--? How many stations do we survey? >> by county
SELECT count(DISTINCT "Station Ref") FROM pump_prices GROUP BY County
--? How many litres were sold last month?
--? heating oil price in Galway
