-- today: 2024-12-03
CREATE TABLE listings AS SELECT 'L'||(8000+i) AS "Listing ID", (10+i)||' '||pick(i,'ad',['Oak St','Maple Ave','Hill Rd','Lake Dr','Mill Ln']) AS Address, pick(i,'n',['Greenwood','Old Town','Lakeside','Fairview','Southbank','Highland Park']) AS Neighborhood, pick(i,'t',['House','Condo','Townhouse','Duplex']) AS "Property Type", num(i,'b',1,5) AS Bedrooms, greatest(1,Bedrooms-num(i,'ba',0,2)) AS Bathrooms, 400+Bedrooms*380+num(i,'sq',0,600) AS "Area (sqft)", num(i,'y',1935,2022) AS "Year Built", CASE WHEN rnd(i,'p')<0.18 THEN 'Yes' ELSE 'No' END AS Pool, pick(i,'a',['Hannah Cole','Marcus Webb','Julia Tran','Derek Shaw','Paula Reyes','Ian Brooks']) AS Agent, DATE '2023-01-01'+num(i,'d',0,699)::INT AS "Date Listed", (round("Area (sqft)"*(190+num(Neighborhood,'np',0,120)+num(i,'pp',0,50))/100)*100)::INT AS "List Price", CASE WHEN rnd(i,'w')<0.09 THEN 'Withdrawn' WHEN "Date Listed"+num(i,'dm',7,130)::INT>'2024-11-30' THEN 'Active' ELSE 'Sold' END AS Status, CASE WHEN Status='Sold' THEN "Date Listed"+num(i,'dm',7,130)::INT END AS "Date Sold", CASE WHEN Status='Sold' THEN (round("List Price"*(0.92+0.12*rnd(i,'sp'))/100)*100)::INT END AS "Sale Price", least(num(i,'dm',7,130),DATE '2024-11-30'-"Date Listed") AS "Days on Market", round("Sale Price"*0.025,2) AS Commission FROM range(1,1101) t(i);
--? How many properties did we sell last month?
SELECT count(*) FROM listings WHERE "Date Sold">='2024-11-01'
--? average sale price by neighborhood
SELECT avg("Sale Price") FROM listings GROUP BY Neighborhood
--? Total commission this year
SELECT sum(Commission) FROM listings WHERE year("Date Sold")=2024
--? how many active condo listings?
SELECT count(*) FROM listings WHERE Status='Active' AND "Property Type"='Condo'
--? New listings in October
SELECT count(*) FROM listings WHERE "Date Listed" BETWEEN '2024-10-01' AND '2024-10-31'
SELECT "Listing ID" FROM listings WHERE "Date Listed" BETWEEN '2024-10-01' AND '2024-10-31'
--? Average list price for 3 bedroom townhouses
SELECT avg("List Price") FROM listings WHERE Bedrooms=3 AND "Property Type"='Townhouse'
--? listings per agent
SELECT count(*) FROM listings GROUP BY Agent
--? How long does it take us to shift a place?
SELECT avg("Days on Market") FROM listings WHERE Status='Sold'
SELECT median("Days on Market") FROM listings WHERE Status='Sold'
--? how many homes went for over asking?
SELECT count(*) FROM listings WHERE "Sale Price">"List Price"
--? What's the priciest part of town?
/*first*/ SELECT Neighborhood FROM listings GROUP BY 1 ORDER BY avg("Sale Price") DESC
/*first*/ SELECT Neighborhood FROM listings GROUP BY 1 ORDER BY avg("List Price") DESC
/*first*/ SELECT Neighborhood FROM listings GROUP BY 1 ORDER BY median("Sale Price") DESC
--? How many are still up for grabs?
SELECT count(*) FROM listings WHERE Status='Active'
--? how big is the average place in Lakeside?
SELECT avg("Area (sqft)") FROM listings WHERE Neighborhood='Lakeside'
--? What percent of listings get withdrawn?
/*among*/ SELECT avg((Status='Withdrawn')::INT) FROM listings
/*among*/ SELECT avg((Status='Withdrawn')::INT) FROM listings WHERE Status<>'Active'
--? sale price per square foot in Old Town
/*among*/ SELECT sum("Sale Price")/sum("Area (sqft)") FROM listings WHERE Neighborhood='Old Town' AND Status='Sold'
/*among*/ SELECT avg("Sale Price"/"Area (sqft)") FROM listings WHERE Neighborhood='Old Town' AND Status='Sold'
--? What share of our commission came from Hannah?
/*among*/ SELECT sum(Commission) FILTER (Agent='Hannah Cole')/sum(Commission) FROM listings
--? Do homes with a pool sell for more?
/*among*/ SELECT avg("Sale Price") FROM listings GROUP BY Pool
/*among*/ SELECT median("Sale Price") FROM listings GROUP BY Pool
--? average sale price 2023 vs 2024
/*among*/ SELECT avg("Sale Price") FROM listings WHERE Status='Sold' GROUP BY year("Date Sold")
--? properties sold each month this year
SELECT count(*) FROM listings WHERE year("Date Sold")=2024 GROUP BY month("Date Sold")
--? Top 3 agents by commission
SELECT Agent, sum(Commission) FROM listings GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which property sold for the most?
/*first*/ SELECT Address FROM listings ORDER BY "Sale Price" DESC
/*first*/ SELECT "Listing ID" FROM listings ORDER BY "Sale Price" DESC
--? Total commission this year >> by property type
SELECT sum(Commission) FROM listings WHERE year("Date Sold")=2024 GROUP BY "Property Type"
--? Average list price for 3 bedroom townhouses >> what about 4 bedrooms?
SELECT avg("List Price") FROM listings WHERE Bedrooms=4 AND "Property Type"='Townhouse'
--? Top 3 agents by commission >> in 2023
SELECT Agent, sum(Commission) FROM listings WHERE year("Date Sold")=2023 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many viewings did we do last month?
--? average rent in Fairview
