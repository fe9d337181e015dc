-- today: 2026-01-06
-- weight: 3
CREATE TABLE Supporters AS SELECT i "Supporter ID",['Ann','Bob','Cara','Dev','Elin','Finn','Gail','Hugh','Isla','Jon'][1+i%10]||' '||['Abbot','Bell','Cross','Dean','Eyre','Ford','Gray','Hunt','Innes','Joyce','King','Lamb'][1+i//10] "Supporter Name",pick(i,'r',['Kent','Surrey','Sussex']) County,CASE WHEN rnd(i,'o')<.7 THEN 'Yes' ELSE 'No' END "Email Opt In" FROM range(120) t(i);
CREATE TABLE Appeals AS SELECT i "Appeal ID",['Light a Life','Moonlight Walk','Nurses Appeal','Open Gardens','Big Brew'][i] Appeal,[40000,25000,30000,15000,12000][i] "Target",[5200,7400,2100,1800,900][i] "Appeal Cost" FROM range(1,6) t(i);
CREATE TABLE Funds AS FROM (VALUES(1,'General','Unrestricted'),(2,'Bereavement','Restricted'),(3,'Building','Restricted')) t("Fund ID",Fund,Restriction);
CREATE TABLE Gifts AS SELECT i "Gift ID",num(i,'s',0,119) "Supporter ID",pick(i,'a',[1,2,3,4,5]) "Appeal ID",pick(i,'f',[1,2,3]) "Fund ID",DATE '2024-01-01'+num(i,'d',0,730)::INT "Gift Date",round(5+rnd(i,'m')**4*480) Amount,CASE WHEN rnd(i,'g')<.6 THEN Amount/4 ELSE 0 END "Gift Aid",pick(i,'p',['Card','Direct Debit','Cheque']) "Payment Method",CASE WHEN rnd(i,'t')<.85 THEN 'Yes' ELSE 'No' END Acknowledged FROM range(1200) t(i);
CREATE VIEW _v AS SELECT *,"Gift Date" d FROM Gifts JOIN Supporters USING("Supporter ID") JOIN Appeals USING("Appeal ID") JOIN Funds USING("Fund ID");
--? total gift amount last month
SELECT sum(Amount) FROM _v WHERE d>='2025-12-01'
--? Amount by appeal
SELECT sum(Amount) FROM _v GROUP BY Appeal
--? How many supporters in Kent?
SELECT count(*) FROM Supporters WHERE County='Kent'
--? average gift by payment method
SELECT avg(Amount) FROM _v GROUP BY "Payment Method"
--? Gift aid last year
SELECT sum("Gift Aid") FROM _v WHERE year(d)=2025
--? number of gifts to the building fund in 2024
SELECT count(*) FROM _v WHERE Fund='Building' AND year(d)=2024
--? What's the target for Big Brew?
SELECT "Target" FROM Appeals WHERE Appeal='Big Brew'
--? How much did we raise in 2025?
SELECT sum(Amount) FROM _v WHERE year(d)=2025
SELECT sum(Amount+"Gift Aid") FROM _v WHERE year(d)=2025
--? who's our most generous donor
/*first*/ SELECT "Supporter Name" FROM _v GROUP BY 1 ORDER BY sum(Amount) DESC
--? How many donations still need a thank you?
SELECT count(*) FROM _v WHERE Acknowledged='No'
--? how much income is ring-fenced
SELECT sum(Amount) FROM _v WHERE Restriction='Restricted'
--? What have we spent on fundraising?
SELECT sum("Appeal Cost") FROM Appeals
--? email opt in rate
/*among*/ SELECT avg(("Email Opt In"='Yes')::INT) FROM Supporters
--? What share of the money comes by cheque?
/*among*/ SELECT sum(Amount) FILTER("Payment Method"='Cheque')/sum(Amount) FROM _v
--? Moonlight Walk amount as a percent of target
/*among*/ SELECT sum(Amount)/max("Target") FROM _v WHERE "Appeal ID"=2
--? amount by quarter in 2025
SELECT sum(Amount) FROM _v WHERE year(d)=2025 GROUP BY quarter(d)
--? Did giving grow from 2024 to 2025?
/*among*/ SELECT sum(Amount) FROM _v GROUP BY year(d)
/*among*/ SELECT sum(Amount) FILTER(year(d)=2025)/sum(Amount) FILTER(year(d)=2024)-1 FROM _v
/*among*/ SELECT sum(Amount*(2*(year(d)-2024)-1)) FROM _v
--? Surrey vs Sussex average gift
/*among*/ SELECT avg(Amount) FROM _v WHERE County<>'Kent' GROUP BY County
--? top 5 supporters by amount in 2025
SELECT "Supporter Name" FROM _v WHERE year(d)=2025 GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Which appeal cost the most?
/*first*/ SELECT Appeal FROM Appeals ORDER BY "Appeal Cost" DESC
--? Amount by appeal >> just Kent
SELECT sum(Amount) FROM _v WHERE County='Kent' GROUP BY Appeal
--? Gift aid last year >> and 2024?
SELECT sum("Gift Aid") FROM _v WHERE year(d)=2024
--? total gift amount last month >> split by fund
SELECT sum(Amount) FROM _v WHERE d>='2025-12-01' GROUP BY Fund
--? average age of our supporters
--? How many volunteer hours last year?
