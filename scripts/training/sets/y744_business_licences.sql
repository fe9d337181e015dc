-- today: 2024-11-04
-- weight: 3
CREATE TABLE _a AS SELECT i, pick(i,'k',[1,2,3,4,5,6,7,8,9]) k, DATE '2021-01-04'+num(i,'d',0,1330)::INT ap, ap+(num(i,'w',3,30)+(k=6)::INT*35)::INT iss, pick(i,'s',['Issued','Issued','Issued','Issued','Issued','Gone Out of Business','Pending','Cancelled','Suspended']) st FROM range(1,2201) t(i);
CREATE TABLE business_licences AS SELECT 3900000+i AS licencersn, strftime(ap,'%y')||'-'||(100000+i) AS licencenumber, pick(i,'n',['Aspen','Bayside','Crown','Dover','Emerald','Fraser','Glacier','Heron','Island','Jade'])||' '||['Building','Kitchen','Goods','Advisors','Studio','Taproom','Auto','Kids','Cabs'][k]||' '||i||' Ltd' AS businessname, ['Contractor','Restaurant','Retail Dealer','Office','Beauty Services','Liquor Establishment','Motor Vehicle Repair','Child Care Facility','Vehicle for Hire'][k] AS "businesstype", CASE WHEN st='Issued' AND iss+1096<'2024-11-04' THEN 'Expired' ELSE st END AS "status", ap AS "applicationdate", CASE WHEN st<>'Pending' THEN iss END AS "issueddate", "issueddate"+1096 AS "expireddate", pick(i,'a',['Downtown','Fairview','Mount Pleasant','Kitsilano','West End','Sunset','Marpole']) AS "localarea", (1+rnd(i,'e')**4*90)::INT AS "numberofemployees", CASE WHEN st<>'Pending' THEN [340,780,260,190,280,2100,310,120,520][k]+num(i,'f',0,8)*15 END AS "feepaid", CASE WHEN k IN (1,4,5,8) AND rnd(i,'h')<.3 THEN 'Y' ELSE 'N' END AS "homebased", pick(i,'c',['Online','Online','Counter','Mail']) AS "applicationchannel", pick(i,'o',['Corporation','Sole Proprietor','Partnership']) AS ownershiptype, DATE '2024-11-01' AS extractdate FROM _a;
--? How many licences did we issue this year?
SELECT count(*) FROM business_licences WHERE year("issueddate")=2024
SELECT count(*) FROM business_licences WHERE year("issueddate")=2024 AND "status"='Issued'
--? total fees paid in 2023
SELECT sum("feepaid") FROM business_licences WHERE year("issueddate")=2023
SELECT sum("feepaid") FROM business_licences WHERE year("applicationdate")=2023
--? licences by business type
SELECT count(*) FROM business_licences GROUP BY "businesstype"
--? How many applications are pending?
SELECT count(*) FROM business_licences WHERE "status"='Pending'
--? restaurants in Kitsilano
SELECT count(*) FROM business_licences WHERE "businesstype"='Restaurant' AND "localarea"='Kitsilano'
SELECT count(*) FROM business_licences WHERE "businesstype"='Restaurant' AND "localarea"='Kitsilano' AND "status"='Issued'
--? Average fee for a contractor
SELECT avg("feepaid") FROM business_licences WHERE "businesstype"='Contractor'
--? applications received in July
SELECT count(*) FROM business_licences WHERE year("applicationdate")=2024 AND month("applicationdate")=7
--? suspended licences by neighbourhood
SELECT count(*) FROM business_licences WHERE "status"='Suspended' GROUP BY "localarea"
--? How many businesses have closed down?
SELECT count(*) FROM business_licences WHERE "status" LIKE 'Gone%'
--? how many people work in daycares
SELECT sum("numberofemployees") FROM business_licences WHERE "businesstype" LIKE 'Child%'
SELECT sum("numberofemployees") FROM business_licences WHERE "businesstype" LIKE 'Child%' AND "status"='Issued'
--? How long do people wait to get their licence?
SELECT avg("issueddate"-"applicationdate") FROM business_licences
SELECT median("issueddate"-"applicationdate") FROM business_licences
--? how many are up for renewal in December
SELECT count(*) FROM business_licences WHERE year("expireddate")=2024 AND month("expireddate")=12
SELECT count(*) FROM business_licences WHERE year("expireddate")=2024 AND month("expireddate")=12 AND "status"='Issued'
--? What percent of applications come in online?
/*among*/ SELECT avg(CASE WHEN "applicationchannel"='Online' THEN 1 ELSE 0 END) FROM business_licences
--? share of contractors that are home based
/*among*/ SELECT avg(CASE WHEN "homebased"='Y' THEN 1 ELSE 0 END) FROM business_licences WHERE "businesstype"='Contractor'
--? What share of our fees comes from liquor licences?
/*among*/ SELECT sum("feepaid") FILTER ("businesstype" LIKE 'Liq%')/sum("feepaid") FROM business_licences
--? applications per year
SELECT count(*) FROM business_licences GROUP BY year("applicationdate")
--? Did we issue more licences in 2023 than 2022?
/*among*/ SELECT (SELECT count(*) FROM business_licences WHERE year("issueddate")=2023), (SELECT count(*) FROM business_licences WHERE year("issueddate")=2022)
/*among*/ SELECT (SELECT count(*) FROM business_licences WHERE year("issueddate")=2023) - (SELECT count(*) FROM business_licences WHERE year("issueddate")=2022)
/*among*/ SELECT (SELECT count(*) FROM business_licences WHERE year("issueddate")=2023) / (SELECT count(*) FROM business_licences WHERE year("issueddate")=2022) - 1
--? Downtown vs West End total fees
/*among*/ SELECT (SELECT sum("feepaid") FROM business_licences WHERE "localarea"='Downtown'), (SELECT sum("feepaid") FROM business_licences WHERE "localarea"='West End')
/*among*/ SELECT (SELECT sum("feepaid") FROM business_licences WHERE "localarea"='Downtown') - (SELECT sum("feepaid") FROM business_licences WHERE "localarea"='West End')
--? Which neighbourhood has the most restaurants?
/*first*/ SELECT "localarea" FROM business_licences WHERE "businesstype"='Restaurant' GROUP BY "localarea" ORDER BY count(*) DESC
--? top 3 business types by fees
SELECT "businesstype" FROM business_licences GROUP BY "businesstype" ORDER BY sum("feepaid") DESC LIMIT 3
--? How many applications are pending? >> by type
SELECT count(*) FROM business_licences WHERE "status"='Pending' GROUP BY "businesstype"
--? Average fee for a contractor >> and for retail?
SELECT avg("feepaid") FROM business_licences WHERE "businesstype" LIKE 'Retail%'
--? applications received in July >> only the online ones
SELECT count(*) FROM business_licences WHERE year("applicationdate")=2024 AND month("applicationdate")=7 AND "applicationchannel"='Online'
--? Average annual sales of our restaurants
--? how many complaints did we get about contractors
