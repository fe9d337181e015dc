-- today: 2025-01-15
-- weight: 3
-- offers: false
CREATE TABLE companies AS FROM (VALUES ('C1','Alvora Pharma','Drug maker','United States'),('C2','Brennick Labs','Drug maker','Germany'),('C3','Corvane Medical','Device maker','United States'),('C4','Delphos Bio','Drug maker','Switzerland'),('C5','Ortheon','Device maker','Ireland'),('C6','Synlara','Drug maker','Japan'),('C7','Veltrix','Device maker','United States')) t(Company_ID,Company_Name,Company_Type,HQ_Country);
CREATE TABLE physicians AS SELECT 70000+i AS Physician_ID, ['Anna','Brian','Carla','David','Elena','Farid','Grace','Hugo','Irene','Jamal','Karen','Luis'][1+i%12]||' '||['Patel','Nguyen','Okafor','Stein','Romero','Walsh','Kim','Haddad','Novak','Brooks'][1+i//12] AS Physician_Name, pick(i,'s',['Cardiology','Oncology','Orthopedics','Family Medicine','Psychiatry','Dermatology','Neurology']) AS Specialty, pick(i,'c',['Denver','Aurora','Boulder','Pueblo','Fort Collins']) AS Practice_City, CASE WHEN rnd(i,'t')<0.3 THEN 'Yes' ELSE 'No' END AS Teaching_Hospital_Affiliated FROM range(0,120) t(i);
CREATE TABLE payments AS SELECT 9100000+i AS Record_No, 70000+floor(rnd(i,'p')**1.4*120)::INT AS Physician_ID, pick(i,'c',['C1','C3','C2','C5','C4','C6','C7']) AS Company_ID, DATE '2022-01-01'+num(i,'d',0,1095)::INT AS Paid_Date, least(Paid_Date+num(i,'r',3,60)::INT,DATE '2025-01-10') AS Reported_Date, pick(i,'n',['Food and Beverage','Food and Beverage','Consulting Fee','Travel and Lodging','Speaker Fee','Research Grant','Royalty']) AS Payment_Nature, CASE WHEN Payment_Nature IN ('Food and Beverage','Travel and Lodging') THEN 'In-kind' ELSE 'Cash' END AS Payment_Form, round((0.1+rnd(i,'a')**2)*CASE Payment_Nature WHEN 'Food and Beverage' THEN 140 WHEN 'Travel and Lodging' THEN 1900 WHEN 'Research Grant' THEN 30000 WHEN 'Royalty' THEN 22000 ELSE 6000 END,2) AS Amount_USD, CASE WHEN rnd(i,'x')<0.85 THEN ['Zentrava','Lumoxin','PulseGuard','Oncorel','FlexKnee','Serenil','NeuroLink'][right(Company_ID,1)::INT] END AS Related_Product, CASE WHEN rnd(i,'q')<0.04 THEN 'Yes' ELSE 'No' END AS Disputed FROM range(0,2600) t(i);
--? Total paid to doctors in 2024
SELECT sum(Amount_USD) FROM payments WHERE year(Paid_Date)=2024
--? payments by specialty
SELECT sum(Amount_USD) FROM payments JOIN physicians USING(Physician_ID) GROUP BY Specialty
SELECT count(*) FROM payments JOIN physicians USING(Physician_ID) GROUP BY Specialty
--? How much did Ortheon pay last year?
SELECT sum(Amount_USD) FROM payments JOIN companies USING(Company_ID) WHERE Company_Name='Ortheon' AND year(Paid_Date)=2024
--? average consulting fee
SELECT avg(Amount_USD) FROM payments WHERE Payment_Nature='Consulting Fee'
--? How many payments were made in December?
SELECT count(*) FROM payments WHERE Paid_Date>='2024-12-01'
--? How many physicians are in Boulder?
SELECT count(*) FROM physicians WHERE Practice_City='Boulder'
--? how much has Grace Patel received
SELECT sum(Amount_USD) FROM payments JOIN physicians USING(Physician_ID) WHERE Physician_Name='Grace Patel'
--? How much went on wining and dining?
SELECT sum(Amount_USD) FROM payments WHERE Payment_Nature='Food and Beverage'
--? what did cancer doctors get in 2023?
SELECT sum(Amount_USD) FROM payments JOIN physicians USING(Physician_ID) WHERE Specialty='Oncology' AND year(Paid_Date)=2023
--? Which firm has the deepest pockets?
/*first*/ SELECT Company_Name FROM payments JOIN companies USING(Company_ID) GROUP BY 1 ORDER BY sum(Amount_USD) DESC
--? Who earns the most from giving talks?
/*first*/ SELECT Physician_Name FROM payments JOIN physicians USING(Physician_ID) WHERE Payment_Nature='Speaker Fee' GROUP BY 1 ORDER BY sum(Amount_USD) DESC
--? spend on flights and hotels last year
SELECT sum(Amount_USD) FROM payments WHERE Payment_Nature='Travel and Lodging' AND year(Paid_Date)=2024
--? What percent of payments are disputed?
/*among*/ SELECT avg((Disputed='Yes')::INT) FROM payments
--? What share of the money comes from device makers?
/*among*/ SELECT sum(Amount_USD) FILTER (Company_Type='Device maker')/sum(Amount_USD) FROM payments JOIN companies USING(Company_ID)
--? royalties as a share of all dollars paid in 2024
/*among*/ SELECT sum(Amount_USD) FILTER (Payment_Nature='Royalty')/sum(Amount_USD) FROM payments WHERE year(Paid_Date)=2024
--? speaker fees by year
SELECT sum(Amount_USD) FROM payments WHERE Payment_Nature='Speaker Fee' GROUP BY year(Paid_Date)
--? Did Alvora pay more in 2024 than 2023?
/*among*/ SELECT sum(Amount_USD) FROM payments WHERE Company_ID='C1' AND year(Paid_Date)>2022 GROUP BY year(Paid_Date)
/*among*/ SELECT sum(Amount_USD*(2*(year(Paid_Date)-2023)-1)) FROM payments WHERE Company_ID='C1' AND year(Paid_Date)>2022
--? Average payment in Denver vs Pueblo
/*among*/ SELECT avg(Amount_USD) FROM payments JOIN physicians USING(Physician_ID) WHERE Practice_City IN ('Denver','Pueblo') GROUP BY Practice_City
--? Top 10 doctors by amount received
SELECT Physician_Name FROM payments JOIN physicians USING(Physician_ID) GROUP BY 1 ORDER BY sum(Amount_USD) DESC LIMIT 10
--? Which product had the most money behind it in 2024?
/*first*/ SELECT Related_Product FROM payments WHERE year(Paid_Date)=2024 AND Related_Product IS NOT NULL GROUP BY 1 ORDER BY sum(Amount_USD) DESC
--? Total paid to doctors in 2024 >> without research grants
SELECT sum(Amount_USD) FROM payments WHERE year(Paid_Date)=2024 AND Payment_Nature<>'Research Grant'
--? Top 10 doctors by amount received >> only cardiology
SELECT Physician_Name FROM payments JOIN physicians USING(Physician_ID) WHERE Specialty='Cardiology' GROUP BY 1 ORDER BY sum(Amount_USD) DESC LIMIT 10
--? average consulting fee >> by company
SELECT avg(Amount_USD) FROM payments WHERE Payment_Nature='Consulting Fee' GROUP BY Company_ID
--? How many prescriptions were written for Zentrava?
--? Do male doctors get more than female doctors?
