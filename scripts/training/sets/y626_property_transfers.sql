-- today: 2025-02-07
-- weight: 3
CREATE TABLE _s AS SELECT i, pick(i,'c',[1,1,2,3,4,5]) c, pick(i,'t',[1,2,3,4,5,6]) t, DATE '2022-01-03'+num(i,'d',0,1124)::INT d, CASE WHEN c<>4 THEN num(i,'sf',700,2600)*[1.3,.7,1.5,0,3][c] END::INT sf, pick(i,'q',['WARRANTY DEED','WARRANTY DEED','WARRANTY DEED','WARRANTY DEED','TRUSTEE DEED','QUIT CLAIM DEED','FORECLOSURE DEED']) q, coalesce(sf,400)*[190,260,150,340,210,170][t]*(.8+.4*rnd(i,'p')) mv, round(mv*(1+(d-DATE '2022-01-01')/6000)*(CASE WHEN q LIKE 'FORE%' THEN .65 ELSE 1 END)/100)*100 p FROM range(1,2401) r(i);
CREATE TABLE Assessor_Real_Property_Conveyances AS SELECT 2200000+i "Instrument Number", num(i,'a',10,44)||'-'||num(i,'b',100,999)||'-'||lpad(i::VARCHAR,4,'0') "Parcel Identification Number (PIN)", num(i,'n',2,1990)||' '||pick(i,'st',['ELM ST','RIDGE RD','CHURCH LN','HIGHLAND AVE','MILL POND DR','FOREST CT','SHORE BLVD']) "Situs Address", ['BRISTOL','GLENVIEW','MILFORD','WESTON','CANTON','PLAINFIELD'][t] "Municipality", ['01 ONE FAMILY DWELLINGS','13 CONDOMINIUMS','02 TWO FAMILY DWELLINGS','05 VACANT LAND','22 COMMERCIAL BUILDINGS'][c] "Property Class at Time of Sale", d "Date of Conveyance", q "Instrument Type", p::BIGINT "Total Consideration", round(mv*.7*CASE WHEN c=4 THEN 1 ELSE .3 END)::INT "Assessed Value - Land", CASE WHEN c=4 THEN 0 ELSE round(mv*.49)::INT END "Assessed Value - Improvements", "Assessed Value - Land"+"Assessed Value - Improvements" "Assessed Value - Total", round(p*.0075,2) "Conveyance Tax Paid", sf "Gross Living Area (Sq Ft)", CASE WHEN c<>2 THEN round(.1+rnd(i,'ac')**3*4,2) END "Deeded Acreage", CASE WHEN c<4 THEN least(6,1+sf//750) END "Bedrooms", CASE WHEN c<>4 THEN num(i,'y',1900,2021) END "Actual Year Built", CASE WHEN rnd(i,'g')<.16 THEN pick(i,'gg',['OAKTREE HOMES LLC','BLUE DOOR CAPITAL LLC','JMK HOLDINGS LLC','SUMMIT REALTY TRUST']) ELSE ['SMITH','RIVERA','COHEN','PARK','DUBOIS','MORGAN','ADEYEMI','ROSSI','LARSEN','KHAN'][num(i,'g1',1,10)]||' '||chr(num(i,'g2',65,87)::INT)||' '||chr(num(i,'g3',65,87)::INT) END "Grantee Name", CASE WHEN "Grantee Name" LIKE '%LLC' OR "Grantee Name" LIKE '%TRUST' OR c>3 OR rnd(i,'h')<.15 THEN 'N' ELSE 'Y' END "Owner Occupied" FROM _s;
--? How many properties sold last month?
SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE "Date of Conveyance">='2025-01-01'
--? median sale price in 2024
SELECT median("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024
--? Average condo price by town
SELECT avg("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE "Property Class at Time of Sale" LIKE '13%' GROUP BY Municipality
--? transfer tax collected last year
SELECT sum("Conveyance Tax Paid") FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024
--? How many sales over $1 million?
SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE "Total Consideration">1000000
--? foreclosures in Bristol in 2023
SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE "Instrument Type" LIKE 'FORE%' AND Municipality='BRISTOL' AND year("Date of Conveyance")=2023
--? number of sales by property type
SELECT count(*) FROM Assessor_Real_Property_Conveyances GROUP BY "Property Class at Time of Sale"
--? Average assessment in Weston
SELECT avg("Assessed Value - Total") FROM Assessor_Real_Property_Conveyances WHERE Municipality='WESTON'
--? What does a 3 bed go for in Glenview?
SELECT avg("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE Bedrooms=3 AND Municipality='GLENVIEW'
SELECT median("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE Bedrooms=3 AND Municipality='GLENVIEW'
--? who's buying up the most places
/*first*/ SELECT "Grantee Name" FROM Assessor_Real_Property_Conveyances GROUP BY 1 ORDER BY count(*) DESC
--? How many empty lots changed hands in 2024?
SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE "Property Class at Time of Sale" LIKE '05%' AND year("Date of Conveyance")=2024
--? where's the cheapest place to buy a house
/*first*/ SELECT Municipality FROM Assessor_Real_Property_Conveyances WHERE "Property Class at Time of Sale" LIKE '01%' GROUP BY 1 ORDER BY avg("Total Consideration")
--? Price per square foot for single family homes
/*among*/ SELECT sum("Total Consideration")/sum("Gross Living Area (Sq Ft)") FROM Assessor_Real_Property_Conveyances WHERE "Property Class at Time of Sale" LIKE '01%'
/*among*/ SELECT avg("Total Consideration"/"Gross Living Area (Sq Ft)") FROM Assessor_Real_Property_Conveyances WHERE "Property Class at Time of Sale" LIKE '01%'
--? what percent of 2024 sales were foreclosures
/*among*/ SELECT avg(("Instrument Type" LIKE 'FORE%')::INT) FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024
--? share of sales that are owner occupied
/*among*/ SELECT avg(("Owner Occupied"='Y')::INT) FROM Assessor_Real_Property_Conveyances
--? average price by year
SELECT avg("Total Consideration") FROM Assessor_Real_Property_Conveyances GROUP BY year("Date of Conveyance")
--? Is Canton more expensive than Plainfield?
/*among*/ SELECT avg("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE Municipality IN ('CANTON','PLAINFIELD') GROUP BY Municipality
/*among*/ SELECT median("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE Municipality IN ('CANTON','PLAINFIELD') GROUP BY Municipality
--? number of sales 2023 vs 2024
/*among*/ SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance") IN (2023,2024) GROUP BY year("Date of Conveyance")
--? Which address sold for the most in 2024?
/*first*/ SELECT "Situs Address" FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024 ORDER BY "Total Consideration" DESC
--? top 3 towns by dollar volume
SELECT Municipality FROM Assessor_Real_Property_Conveyances GROUP BY 1 ORDER BY sum("Total Consideration") DESC LIMIT 3
--? median sale price in 2024 >> condos only
SELECT median("Total Consideration") FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024 AND "Property Class at Time of Sale" LIKE '13%'
--? transfer tax collected last year >> by quarter
SELECT sum("Conveyance Tax Paid") FROM Assessor_Real_Property_Conveyances WHERE year("Date of Conveyance")=2024 GROUP BY quarter("Date of Conveyance")
--? foreclosures in Bristol in 2023 >> and across all towns?
SELECT count(*) FROM Assessor_Real_Property_Conveyances WHERE "Instrument Type" LIKE 'FORE%' AND year("Date of Conveyance")=2023
--? Average days on market
--? which realtor closed the most deals
