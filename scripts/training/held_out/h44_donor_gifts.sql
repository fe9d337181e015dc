-- today: 2025-12-03
CREATE TABLE constituents AS SELECT 3000+i Constituent_ID, ['Alice','Bruno','Cora','Dylan','Edith','Felix','Gina','Hugo','Iris','Jamal','Kate','Leon','Mona','Neil','Opal','Paul','Rita','Saul','Tess','Wade'][1+i%20]||' '||['Abbott','Bishop','Cruz','Doyle','Eaton','Frost','Greer','Hale','Ito','Joyce','Klein','Lowe','Marsh','Nash','Ortiz'][1+i//20] Display_Name, pick(i,'t',['Individual','Individual','Alumni','Volunteer','Board Member']) Constituent_Code, pick(i,'c',['Portland','Salem','Eugene','Bend','Medford']) Preferred_City, if(rnd(i,'n')<.1,'Yes','No') Do_Not_Solicit, DATE '2015-01-01'+num(i,'d',0,2900)::INT Date_Added FROM range(0,300) t(i);
CREATE TABLE funds AS FROM (VALUES ('F10','General Operating','Unrestricted'),('F20','Food Pantry','Restricted'),('F30','Youth Scholarships','Restricted'),('F40','Building Fund','Restricted'),('F50','Emergency Relief','Restricted')) t(Fund_ID,Fund_Description,Restriction);
CREATE TABLE gifts AS SELECT 50000+i Gf_ID, 3000+num(i,'c',0,284) Constituent_ID, DATE '2023-01-01'+num(i,'d',0,1064)::INT Gf_Date, Gf_Date+num(i,'pd',0,2)::INT Gf_Post_Date, pick(i,'t',['One-Time','Recurring','Matching Gift','Tribute']) Gf_Type, if(Gf_Type='Recurring',num(i,'a',2,20)*5,round(20+rnd(i,'a')**8*6000)) Gf_Amount, pick(i,'f',['F10','F20','F30','F40','F50']) Fund_ID, pick(i,'ap',['Annual Appeal','Website','Gala','Direct Mail','Major Donor Visit']) Gf_Appeal, pick(i,'p',['Credit Card','Personal Check','ACH','PayPal','Cash']) Gf_Pay_Method, round(if(Gf_Pay_Method IN ('Credit Card','PayPal'),Gf_Amount*.029+.3,0),2) Gf_Processing_Fee, if(rnd(i,'k')<.88,'Acknowledged','Not Acknowledged') Gf_Acknowledge, if(rnd(i,'an')<.07,'Yes','No') Gf_Anonymous FROM range(1,2401) t(i);
--? Total donations this year
SELECT sum(Gf_Amount) FROM gifts WHERE year(Gf_Date)=2025
--? average gift size
SELECT avg(Gf_Amount) FROM gifts
--? How many donors gave last month?
SELECT count(DISTINCT Constituent_ID) FROM gifts WHERE Gf_Date>='2025-11-01'
--? amount raised by fund
SELECT sum(Gf_Amount) FROM gifts GROUP BY Fund_ID
--? What did the gala raise in 2024?
SELECT sum(Gf_Amount) FROM gifts WHERE Gf_Appeal='Gala' AND year(Gf_Date)=2024
--? how much have board members given
SELECT sum(Gf_Amount) FROM gifts JOIN constituents USING(Constituent_ID) WHERE Constituent_Code='Board Member'
--? number of gifts by payment method
SELECT count(*) FROM gifts GROUP BY Gf_Pay_Method
--? How much has Cora Frost donated?
SELECT sum(Gf_Amount) FROM gifts JOIN constituents USING(Constituent_ID) WHERE Display_Name='Cora Frost'
--? How many thank-you letters do we still owe?
SELECT count(*) FROM gifts WHERE Gf_Acknowledge='Not Acknowledged'
--? how much came in with no strings attached
SELECT sum(Gf_Amount) FROM gifts WHERE Fund_ID='F10'
--? Who's our most generous supporter?
/*first*/ SELECT Display_Name FROM gifts JOIN constituents USING(Constituent_ID) GROUP BY 1 ORDER BY sum(Gf_Amount) DESC
--? how many people don't want to be asked for money
SELECT count(*) FROM constituents WHERE Do_Not_Solicit='Yes'
--? What percent of gifts are anonymous?
/*among*/ SELECT avg((Gf_Anonymous='Yes')::INT) FROM gifts
--? share of money raised that is recurring
/*among*/ SELECT sum(Gf_Amount) FILTER(Gf_Type='Recurring')/sum(Gf_Amount) FROM gifts
--? fees as a percentage of donations
SELECT sum(Gf_Processing_Fee)/sum(Gf_Amount) FROM gifts
--? How did giving change from 2023 to 2024?
/*among*/ SELECT sum(Gf_Amount) FROM gifts WHERE year(Gf_Date)<2025 GROUP BY year(Gf_Date)
/*among*/ SELECT sum(if(year(Gf_Date)=2024,1,-1)*Gf_Amount) FROM gifts WHERE year(Gf_Date)<2025
/*among*/ SELECT sum(Gf_Amount) FILTER(year(Gf_Date)=2024)/sum(Gf_Amount) FILTER(year(Gf_Date)=2023)-1 FROM gifts
--? food pantry donations by year
SELECT sum(Gf_Amount) FROM gifts WHERE Fund_ID='F20' GROUP BY year(Gf_Date)
--? Does the website raise more than direct mail?
/*among*/ SELECT sum(Gf_Amount) FROM gifts WHERE Gf_Appeal IN ('Website','Direct Mail') GROUP BY Gf_Appeal
--? top 10 donors this year
SELECT Display_Name FROM gifts JOIN constituents USING(Constituent_ID) WHERE year(Gf_Date)=2025 GROUP BY 1 ORDER BY sum(Gf_Amount) DESC LIMIT 10
--? Which town gives the least?
/*first*/ SELECT Preferred_City FROM gifts JOIN constituents USING(Constituent_ID) GROUP BY 1 ORDER BY sum(Gf_Amount)
--? Total donations this year >> just scholarships
SELECT sum(Gf_Amount) FROM gifts WHERE year(Gf_Date)=2025 AND Fund_ID='F30'
--? What did the gala raise in 2024? >> and this year?
SELECT sum(Gf_Amount) FROM gifts WHERE Gf_Appeal='Gala' AND year(Gf_Date)=2025
--? average gift size >> by appeal
SELECT avg(Gf_Amount) FROM gifts GROUP BY Gf_Appeal
--? How far are we from our fundraising goal?
--? average donor age
