-- today: 2025-04-07
-- offers: false
CREATE TABLE "Property Sales" AS SELECT num(i,'no',1,240)||' '||pick(i,'st',['Wattle St','Banksia Ave','Station Rd','Park Pde','Queen St','Ocean Dr','Hill St','Acacia Ct','Bay Rd','Union St'])||CASE WHEN i=77 THEN ' West' ELSE '' END AS "Address", pick(i,'s',['Preston','Coburg','Richmond','Footscray','Glenroy','Brighton','Kew','Altona']) AS "Suburb", pick(i,'t',['House','Unit','Townhouse']) AS "Type", CASE WHEN "Type"='Unit' THEN num(i,'b',1,3) ELSE num(i,'b',2,5) END AS "Beds", num(i,'ba',1,least("Beds",3)) AS "Baths", num(i,'c',0,2) AS "Car Spaces", CASE WHEN "Type"<>'Unit' THEN num(i,'l',160,900) END AS "Land (sqm)", 25+"Beds"*num(i,'f',28,48) AS "Floor Area (sqm)", CASE WHEN rnd(i,'yn')<0.85 THEN num(i,'y',1905,2021) END AS "Year Built", DATE '2022-01-01'+num(i,'d',0,1185)::INT AS "Sold On", "Sold On"-num(i,'dm',7,110)::INT AS "Listed On", round("Floor Area (sqm)"*num(i,'p',5500,8200)*CASE WHEN "Suburb"='Brighton' THEN 1.7 WHEN "Suburb"='Kew' THEN 1.5 WHEN "Suburb"='Glenroy' THEN 0.75 ELSE 1 END,-3)::INT AS "Asking Price", round("Asking Price"*(0.9+rnd(i,'sp')*0.22),-2)::INT AS "Sale Price", pick(i,'m',['Auction','Private Sale']) AS "Method", pick(i,'a',['Barrett & Cole','Northside Realty','Hocking Lane','McAllister','Urban Key']) AS "Agency", CASE WHEN "Type"='House' AND rnd(i,'pl')<0.2 THEN 'Yes' ELSE 'No' END AS "Pool" FROM range(1,1501) t(i);
--? median sale price by suburb
SELECT median("Sale Price") FROM "Property Sales" GROUP BY Suburb
--? How many townhouses sold last quarter?
SELECT count(*) FROM "Property Sales" WHERE Type='Townhouse' AND "Sold On" BETWEEN '2025-01-01' AND '2025-03-31'
--? total value of sales in 2024
SELECT sum("Sale Price") FROM "Property Sales" WHERE year("Sold On")=2024
--? average block size in Kew
SELECT avg("Land (sqm)") FROM "Property Sales" WHERE Suburb='Kew'
--? number of sales per agency
SELECT count(*) FROM "Property Sales" GROUP BY Agency
--? how many sold for under 500k
SELECT count(*) FROM "Property Sales" WHERE "Sale Price"<500000
--? properties listed in January 2025, how many
SELECT count(*) FROM "Property Sales" WHERE "Listed On" BETWEEN '2025-01-01' AND '2025-01-31'
--? highest price paid for a unit
SELECT max("Sale Price") FROM "Property Sales" WHERE Type='Unit'
--? what does a 3 bed house in Coburg go for
SELECT avg("Sale Price") FROM "Property Sales" WHERE Type='House' AND Beds=3 AND Suburb='Coburg'
SELECT median("Sale Price") FROM "Property Sales" WHERE Type='House' AND Beds=3 AND Suburb='Coburg'
--? how long do places sit on the market
SELECT avg("Sold On"-"Listed On") FROM "Property Sales"
SELECT median("Sold On"-"Listed On") FROM "Property Sales"
--? most affordable suburb
/*first*/ SELECT Suburb FROM "Property Sales" GROUP BY 1 ORDER BY avg("Sale Price")
--? how many had no parking
SELECT count(*) FROM "Property Sales" WHERE "Car Spaces"=0
--? how many went under the hammer in Richmond
SELECT count(*) FROM "Property Sales" WHERE Method='Auction' AND Suburb='Richmond'
--? which agent shifts homes quickest
/*first*/ SELECT Agency FROM "Property Sales" GROUP BY 1 ORDER BY avg("Sold On"-"Listed On")
--? what % sold above asking
/*among*/ SELECT avg(("Sale Price">"Asking Price")::INT) FROM "Property Sales"
--? price per sqm of floor area in Brighton
/*among*/ SELECT sum("Sale Price")/sum("Floor Area (sqm)") FROM "Property Sales" WHERE Suburb='Brighton'
/*among*/ SELECT avg("Sale Price"/"Floor Area (sqm)") FROM "Property Sales" WHERE Suburb='Brighton'
--? Hocking Lane market share
/*among*/ SELECT avg((Agency='Hocking Lane')::INT) FROM "Property Sales"
/*among*/ SELECT sum("Sale Price") FILTER (Agency='Hocking Lane')/sum("Sale Price") FROM "Property Sales"
--? what proportion of houses have a pool
/*among*/ SELECT avg((Pool='Yes')::INT) FROM "Property Sales" WHERE Type='House'
--? do auctions fetch more than private sales
/*among*/ SELECT avg("Sale Price") FROM "Property Sales" GROUP BY Method
/*among*/ SELECT median("Sale Price") FROM "Property Sales" GROUP BY Method
--? Preston average price 2023 vs 2024
/*among*/ SELECT avg("Sale Price") FROM "Property Sales" WHERE Suburb='Preston' AND year("Sold On") IN (2023,2024) GROUP BY year("Sold On")
--? average asking against average sold price in Altona
/*among*/ SELECT avg("Asking Price"), avg("Sale Price") FROM "Property Sales" WHERE Suburb='Altona'
--? addresses of the five dearest sales
SELECT Address FROM "Property Sales" ORDER BY "Sale Price" DESC LIMIT 5
--? suburb with the most unit sales
/*first*/ SELECT Suburb FROM "Property Sales" WHERE Type='Unit' GROUP BY 1 ORDER BY count(*) DESC
--? top agency by dollar volume this year
/*first*/ SELECT Agency FROM "Property Sales" WHERE year("Sold On")=2025 GROUP BY 1 ORDER BY sum("Sale Price") DESC
--? number of sales month by month last year
SELECT count(*) FROM "Property Sales" WHERE year("Sold On")=2024 GROUP BY month("Sold On")
--? average sale price by bedrooms >> in Footscray
SELECT avg("Sale Price") FROM "Property Sales" WHERE Suburb='Footscray' GROUP BY Beds
--? how many were built before 1950 >> what did they sell for on average
SELECT avg("Sale Price") FROM "Property Sales" WHERE "Year Built"<1950
--? median house price in Kew >> units?
SELECT median("Sale Price") FROM "Property Sales" WHERE Suburb='Kew' AND Type='Unit'
--? rental yield by suburb
--? how many were bought by first home buyers
