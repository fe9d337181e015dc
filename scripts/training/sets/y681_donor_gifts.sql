-- today: 2025-02-05
-- weight: 3
CREATE TABLE Constituents AS SELECT 7000+i CnBio_ID, CASE WHEN i%20=19 THEN l||' Family Foundation' WHEN i%20=18 THEN l||' Holdings Inc' ELSE ['Alice','Bruce','Carmen','David','Edith','Frank','Gloria','Henry','Irene','James','Karen','Louis','Marta','Neil','Opal','Paul','Ruth','Simon'][i%20+1]||' '||l END CnBio_Name, CASE WHEN i%20=19 THEN 'Foundation' WHEN i%20=18 THEN 'Corporate' ELSE pick(i,'c',['Individual','Individual','Individual','Volunteer','Board Member']) END CnCnstncy_Code, pick(i,'ci',['Portland','Salem','Eugene','Bend','Medford']) CnAdrPrf_City, DATE '2012-01-01'+num(i,'d',0,3600)::INT CnBio_DateAdded, CASE WHEN rnd(i,'e')<0.14 THEN 'Yes' ELSE 'No' END CnBio_Requests_no_email, pick(i,'s',['Dana Ruiz','Kyle Moore','Anne Sato',NULL]) CnRelSol_Name FROM (SELECT i, ['Abbott','Barnes','Chang','Dalton','Ellis','Foster','Gomez','Hughes','Ingram','Jensen','Keller','Lowe','Meyer','Nolan','Owens','Pratt','Rivera','Stone','Tran','Walsh','Yates','Zeller','Boyd','Crane','Drake'][i//20+1] l FROM range(0,500) t(i));
CREATE TABLE Appeals AS FROM (VALUES ('YE','Year End Letter','Direct Mail'),('WEB','Website Donate Page','Digital'),('GALA','Harvest Gala','Event'),('SPR','Spring Mailing','Direct Mail'),('GT','Giving Tuesday','Digital'),('RUN','Fun Run','Event')) t(Ap_ID,Ap_Description,Ap_Category);
CREATE TABLE _g AS SELECT i, DATE '2022-01-01'+num(i,'d',0,1126)::INT d, floor(rnd(i,'c')**1.4*500)::INT c FROM range(1,2701) t(i);
CREATE TABLE Gifts AS SELECT 90000+i Gf_Gift_ID, 7000+c CnBio_ID, d Gf_Date, (10+round(rnd(i,'a')**4*190)*5)*CASE WHEN c%20>=18 THEN 14 ELSE 1 END Gf_Amount, pick(i,'t',['One-Time','One-Time','One-Time','Recurring Gift Payment','Recurring Gift Payment','Matching Gift']) Gf_Type, pick(i,'f',['Unrestricted','Food Pantry','Youth Programs','Building Fund','Endowment']) Gf_Fund, CASE WHEN month(d)=12 THEN pick(i,'ap',['YE','YE','GT','WEB']) WHEN month(d) IN (9,10) THEN pick(i,'ap',['GALA','WEB']) WHEN month(d) IN (3,4,5) THEN pick(i,'ap',['SPR','WEB','RUN']) ELSE 'WEB' END Ap_ID, pick(i,'p',['Credit Card','Personal Check','Direct Debit','PayPal']) Gf_Pay_method, CASE WHEN Gf_Pay_method IN ('Credit Card','PayPal') THEN round(Gf_Amount*0.029+0.3,2) ELSE 0 END Gf_Processing_fee, CASE WHEN rnd(i,'k')<0.08 THEN 'Not Acknowledged' ELSE 'Acknowledged' END Gf_Acknowledge, CASE WHEN rnd(i,'an')<0.05 THEN 'Yes' ELSE 'No' END Gf_Anonymous, CASE WHEN rnd(i,'tr')<0.07 THEN pick(i,'tt',['In Memory of','In Honor of']) END Gf_Tribute_type FROM _g;
--? How much did we raise last year?
SELECT sum(Gf_Amount) FROM Gifts WHERE year(Gf_Date)=2024
--? donations by fund
SELECT sum(Gf_Amount) FROM Gifts GROUP BY Gf_Fund
SELECT count(*) FROM Gifts GROUP BY Gf_Fund
--? Average gift last month
SELECT avg(Gf_Amount) FROM Gifts WHERE year(Gf_Date)=2025
--? How many donors gave in 2024?
SELECT count(DISTINCT CnBio_ID) FROM Gifts WHERE year(Gf_Date)=2024
--? what did the gala bring in in 2023
SELECT sum(Gf_Amount) FROM Gifts WHERE Ap_ID='GALA' AND year(Gf_Date)=2023
--? How much has Carmen Abbott given?
SELECT sum(Gf_Amount) FROM Gifts JOIN Constituents USING(CnBio_ID) WHERE CnBio_Name='Carmen Abbott'
--? number of gifts over $1,000
SELECT count(*) FROM Gifts WHERE Gf_Amount>1000
--? supporters by city
SELECT count(*) FROM Constituents GROUP BY CnAdrPrf_City
SELECT count(DISTINCT CnBio_ID) FROM Gifts JOIN Constituents USING(CnBio_ID) GROUP BY CnAdrPrf_City
--? How many thank-yous do we still owe?
SELECT count(*) FROM Gifts WHERE Gf_Acknowledge='Not Acknowledged'
--? How much have our trustees chipped in?
SELECT sum(Gf_Amount) FROM Gifts JOIN Constituents USING(CnBio_ID) WHERE CnCnstncy_Code='Board Member'
--? how much came in with no strings attached last year
SELECT sum(Gf_Amount) FROM Gifts WHERE Gf_Fund='Unrestricted' AND year(Gf_Date)=2024
--? What do we get from businesses?
SELECT sum(Gf_Amount) FROM Gifts JOIN Constituents USING(CnBio_ID) WHERE CnCnstncy_Code='Corporate'
--? What share of our income is recurring?
/*among*/ SELECT sum(Gf_Amount) FILTER(Gf_Type LIKE 'Recurring%')/sum(Gf_Amount) FROM Gifts
--? percent of gifts that are anonymous
/*among*/ SELECT avg((Gf_Anonymous='Yes')::INT) FROM Gifts
--? fees as a percentage of donations
/*among*/ SELECT sum(Gf_Processing_fee)/sum(Gf_Amount) FROM Gifts
--? How much did giving grow from 2023 to 2024?
/*among*/ SELECT sum(Gf_Amount) FROM Gifts WHERE year(Gf_Date) IN (2023,2024) GROUP BY year(Gf_Date)
/*among*/ SELECT sum(Gf_Amount) FILTER(year(Gf_Date)=2024)-sum(Gf_Amount) FILTER(year(Gf_Date)=2023) FROM Gifts
/*among*/ SELECT sum(Gf_Amount) FILTER(year(Gf_Date)=2024)/sum(Gf_Amount) FILTER(year(Gf_Date)=2023)-1 FROM Gifts
--? Giving Tuesday total by year
SELECT sum(Gf_Amount) FROM Gifts WHERE Ap_ID='GT' GROUP BY year(Gf_Date)
--? Do events raise more than direct mail?
/*among*/ SELECT sum(Gf_Amount) FROM Gifts JOIN Appeals USING(Ap_ID) WHERE Ap_Category<>'Digital' GROUP BY Ap_Category
--? Top 10 donors
SELECT CnBio_Name FROM Gifts JOIN Constituents USING(CnBio_ID) GROUP BY 1 ORDER BY sum(Gf_Amount) DESC LIMIT 10
--? Which appeal did best in 2024?
/*first*/ SELECT Ap_Description FROM Gifts JOIN Appeals USING(Ap_ID) WHERE year(Gf_Date)=2024 GROUP BY 1 ORDER BY sum(Gf_Amount) DESC
/*first*/ SELECT Ap_ID FROM Gifts WHERE year(Gf_Date)=2024 GROUP BY 1 ORDER BY sum(Gf_Amount) DESC
--? How much did we raise last year? >> by payment method
SELECT sum(Gf_Amount) FROM Gifts WHERE year(Gf_Date)=2024 GROUP BY Gf_Pay_method
--? Top 10 donors >> how much did they give together?
SELECT sum(s) FROM (SELECT sum(Gf_Amount) s FROM Gifts GROUP BY CnBio_ID ORDER BY 1 DESC LIMIT 10)
--? How many donors gave in 2024? >> and 2022?
SELECT count(DISTINCT CnBio_ID) FROM Gifts WHERE year(Gf_Date)=2022
--? What did the gala cost to put on?
--? How far are we from the building fund goal?
