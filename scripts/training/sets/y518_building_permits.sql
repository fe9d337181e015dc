-- today: 2024-06-04
-- weight: 3
CREATE TABLE permits AS SELECT 100800000+i AS "PERMIT#", pick(i,'926s0',['ELECTRICAL','RENOVATION','SIGN','NEW CONSTRUCTION','DEMOLITION']) AS "PERMIT_KIND", pick(i,'926s1',['EXPRESS','STANDARD','SELF CERT']) AS "REVIEW_TRACK", (date '2021-01-01'+num(i,'926s2',0,date '2024-05-31'-date '2021-01-01')::int) AS "ISSUE_DT", num(i,'926s3',0,if("REVIEW_TRACK"='STANDARD',90,20)) AS "PROCESSING_DAYS", "ISSUE_DT"-"PROCESSING_DAYS"::int AS "APPLIED_DT", pick(i,'926s4',['Lakeview','Midtown','Old Mill','Harbor','Westgate','Pine Hill']) AS "NEIGHBORHOOD", pick(i,'926s5',['Residential','Commercial']) AS "PROPERTY_USE", pick(i,'926s6',['Apex Builders','Novak Bros','Summit Group','Ortega Inc','Keystone LLC','Hale Works','Redwood Co']) AS "CONTRACTOR", num(i,'926s7',5,900)*if("PERMIT_KIND"='NEW CONSTRUCTION',2000,100) AS "EST_PROJECT_COST", round(75+"EST_PROJECT_COST"*.008,2) AS "FEE_PAID", if(rnd(i,'926s9')<.08,num(i,'926s8',50,400),0) AS "FEE_WAIVED", if("PERMIT_KIND"='NEW CONSTRUCTION' and "PROPERTY_USE"='Residential',num(i,'926s10',1,12),null) AS "NEW_DWELLING_UNITS", pick(i,'926s11',['COMPLETE','ACTIVE','EXPIRED']) AS "STATUS" FROM range(1900) t(i)  ORDER BY i;
--? Permits issued last month
SELECT count(*) FROM permits WHERE (year("ISSUE_DT")=2024 and month("ISSUE_DT")=5)
--? Permits issued last month >> by type
SELECT count(*) FROM permits WHERE (year("ISSUE_DT")=2024 and month("ISSUE_DT")=5) GROUP BY "PERMIT_KIND"
--? Total fees collected in 2023
SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2023
--? Total fees collected in 2023 >> and this year?
SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2024
--? average processing time by review track
SELECT avg("PROCESSING_DAYS") FROM permits GROUP BY "REVIEW_TRACK"
--? How many permits are active?
SELECT count(*) FROM permits WHERE "STATUS"='ACTIVE'
--? Demolition permits in Harbor
SELECT count(*) FROM permits WHERE "PERMIT_KIND"='DEMOLITION' and "NEIGHBORHOOD"='Harbor'
--? average project cost for renovations
SELECT avg("EST_PROJECT_COST") FROM permits WHERE "PERMIT_KIND"='RENOVATION'
--? How much have we waived in fees?
SELECT sum("FEE_WAIVED") FROM permits
--? permits by neighborhood this year
SELECT count(*) FROM permits WHERE year("ISSUE_DT")=2024 GROUP BY "NEIGHBORHOOD"
--? How many projects are over 1 million?
SELECT count(*) FROM permits WHERE "EST_PROJECT_COST">1000000
--? Commercial permits in March
SELECT count(*) FROM permits WHERE (year("ISSUE_DT")=2024 and month("ISSUE_DT")=3) and "PROPERTY_USE"='Commercial'
--? Fees paid by Novak Bros
SELECT sum("FEE_PAID") FROM permits WHERE "CONTRACTOR"='Novak Bros'
--? How many homes did we approve last year?
SELECT sum("NEW_DWELLING_UNITS") FROM permits WHERE year("ISSUE_DT")=2023
--? How long do people wait for a decision?
SELECT avg("PROCESSING_DAYS") FROM permits
--? What percent of permits expired?
/*among*/ SELECT (SELECT count(*) FROM permits WHERE ("STATUS"='EXPIRED'))/(SELECT count(*) FROM permits)
--? share issued within 30 days
/*among*/ SELECT (SELECT count(*) FROM permits WHERE ("PROCESSING_DAYS"<=30))/(SELECT count(*) FROM permits)
--? New construction share of fees
/*among*/ SELECT (SELECT sum("FEE_PAID") FROM permits WHERE ("PERMIT_KIND"='NEW CONSTRUCTION'))/(SELECT sum("FEE_PAID") FROM permits)
--? Fees as a percent of project cost
/*among*/ SELECT sum("FEE_PAID")/sum("EST_PROJECT_COST") FROM permits
--? Permits per year
SELECT count(*) FROM permits GROUP BY year("ISSUE_DT")
--? Fee growth 2022 to 2023
/*among*/ SELECT (SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2023), (SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2022)
/*among*/ SELECT (SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2023)-(SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2022)
/*among*/ SELECT (SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2023)/(SELECT sum("FEE_PAID") FROM permits WHERE year("ISSUE_DT")=2022)-1
--? Is express faster than standard?
/*among*/ SELECT (SELECT avg("PROCESSING_DAYS") FROM permits WHERE "REVIEW_TRACK"='EXPRESS'), (SELECT avg("PROCESSING_DAYS") FROM permits WHERE "REVIEW_TRACK"='STANDARD')
/*among*/ SELECT (SELECT avg("PROCESSING_DAYS") FROM permits WHERE "REVIEW_TRACK"='EXPRESS')-(SELECT avg("PROCESSING_DAYS") FROM permits WHERE "REVIEW_TRACK"='STANDARD')
--? residential vs commercial average project cost
/*among*/ SELECT (SELECT avg("EST_PROJECT_COST") FROM permits WHERE "PROPERTY_USE"='Residential'), (SELECT avg("EST_PROJECT_COST") FROM permits WHERE "PROPERTY_USE"='Commercial')
/*among*/ SELECT (SELECT avg("EST_PROJECT_COST") FROM permits WHERE "PROPERTY_USE"='Residential')-(SELECT avg("EST_PROJECT_COST") FROM permits WHERE "PROPERTY_USE"='Commercial')
--? Top 3 contractors by project value
SELECT "CONTRACTOR" FROM permits GROUP BY "CONTRACTOR" ORDER BY sum("EST_PROJECT_COST") DESC NULLS LAST LIMIT 3
--? Top 3 contractors by project value >> in 2022
SELECT "CONTRACTOR" FROM permits WHERE year("ISSUE_DT")=2022 GROUP BY "CONTRACTOR" ORDER BY sum("EST_PROJECT_COST") DESC NULLS LAST LIMIT 3
--? Which neighborhood has the fewest permits?
/*first*/ SELECT "NEIGHBORHOOD" FROM permits GROUP BY "NEIGHBORHOOD" ORDER BY count(*) ASC NULLS LAST
--? Which permit type takes longest?
/*first*/ SELECT "PERMIT_KIND" FROM permits GROUP BY "PERMIT_KIND" ORDER BY avg("PROCESSING_DAYS") DESC NULLS LAST
--? Which year brought in the most fees?
/*first*/ SELECT year("ISSUE_DT") FROM permits GROUP BY year("ISSUE_DT") ORDER BY sum("FEE_PAID") DESC NULLS LAST
--? How many inspections failed?
--? permits by architect
