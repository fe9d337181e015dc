-- today: 2025-02-02
-- weight: 3
CREATE TABLE sales_by_customer AS SELECT 4000+i AS "Cust No", (['Apex','Bluff','Coral','Dune','Ember','Flint','Grove','Haven','Iron','Jade','Knoll','Lark'])[i%12+1]||(['side','view','gate','land','point'])[(i//12)%5+1]||' '||(['Market','Deli','Foods','Grocers','Pantry'])[(i-1)//60+1] AS "Customer", pick(i,'20_customer_sales2',['Gina Boyd', 'Hugh Lane', 'Iris Cho', 'Jack Dunn']) AS "Sales Rep", pick(i,'20_customer_sales3',['Northeast', 'Midwest', 'South', 'Pacific']) AS "Territory", pick(i,'20_customer_sales4',['Bronze', 'Silver', 'Gold']) AS "Price Level", num(i,'20_customer_salesn5',2000,60000)::INT AS "Sales 2022", "Sales 2022"*num(i,'20_customer_salesn6',80,135)::INT//100 AS "Sales 2023", if(rnd(i,'20_customer_salesr7')<.1,'Inactive','Active') AS "Account Status", if("Account Status"='Active',"Sales 2023"*num(i,'20_customer_salesn8',75,140)::INT//100,0) AS "Sales 2024", "Sales 2024"*num(i,'20_customer_salesn9',18,36)::INT//100 AS "GP 2024", ceil("Sales 2024"/num(i,'20_customer_salesn10',700,1500)::INT)::INT AS "Invoice Count 2024", "Sales 2024"*num(i,'20_customer_salesn11',0,15)::INT//100 AS "Open Balance", num(i,'20_customer_salesn12',2,15)::INT*1000 AS "Credit Limit", pick(i,'20_customer_sales13',['Net 30', 'Net 15', 'COD']) AS "Terms" FROM range(1,301) t(i);
--? total sales last year
SELECT sum("Sales 2024") FROM sales_by_customer
--? how many active customers
SELECT count(*) FROM sales_by_customer WHERE "Account Status"='Active'
--? 2024 sales by rep
SELECT sum("Sales 2024") FROM sales_by_customer GROUP BY "Sales Rep"
--? Midwest sales in 2023
SELECT sum("Sales 2023") FROM sales_by_customer WHERE "Territory"='Midwest'
--? average credit limit
SELECT avg("Credit Limit") FROM sales_by_customer
--? number of Gold customers
SELECT count(*) FROM sales_by_customer WHERE "Price Level"='Gold'
SELECT count(*) FROM sales_by_customer WHERE "Price Level"='Gold' AND "Account Status"='Active'
--? open balance by region
SELECT sum("Open Balance") FROM sales_by_customer GROUP BY "Territory"
--? How many invoices in 2024?
SELECT sum("Invoice Count 2024") FROM sales_by_customer
--? Who owes us the most?
/*first*/ SELECT "Customer" FROM sales_by_customer GROUP BY "Customer" ORDER BY sum("Open Balance") DESC
--? how much profit did we make last year
SELECT sum("GP 2024") FROM sales_by_customer
--? how many accounts pay on delivery
SELECT count(*) FROM sales_by_customer WHERE "Terms"='COD'
--? how many clients does Iris look after
SELECT count(*) FROM sales_by_customer WHERE "Sales Rep"='Iris Cho'
SELECT count(*) FROM sales_by_customer WHERE "Sales Rep"='Iris Cho' AND "Account Status"='Active'
--? gross margin percent in 2024
SELECT sum("GP 2024")/sum("Sales 2024") FROM sales_by_customer
--? Pacific share of 2024 sales
/*among*/ SELECT sum("Sales 2024")  FILTER(WHERE "Territory"='Pacific')/sum("Sales 2024") FROM sales_by_customer
--? what percent of customers are inactive
/*among*/ SELECT count(*)  FILTER(WHERE "Account Status"='Inactive')/count(*) FROM sales_by_customer
--? sales growth 2023 to 2024
SELECT sum("Sales 2024")/sum("Sales 2023")-1 FROM sales_by_customer
SELECT sum("Sales 2024")-sum("Sales 2023") FROM sales_by_customer
SELECT sum("Sales 2023"),sum("Sales 2024") FROM sales_by_customer
--? Gina vs Hugh sales in 2024
/*among*/ SELECT sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Gina Boyd'),sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Hugh Lane') FROM sales_by_customer
/*among*/ SELECT sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Gina Boyd')-sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Hugh Lane') FROM sales_by_customer
/*among*/ SELECT sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Gina Boyd')/sum("Sales 2024")  FILTER(WHERE "Sales Rep"='Hugh Lane')-1 FROM sales_by_customer
--? how many customers bought less in 2024 than 2023
SELECT count(*) FROM sales_by_customer WHERE "Sales 2024"<"Sales 2023"
--? top 5 customers last year
SELECT "Customer" FROM sales_by_customer GROUP BY "Customer" ORDER BY sum("Sales 2024") DESC LIMIT 5
--? weakest territory in 2022
/*first*/ SELECT "Territory" FROM sales_by_customer GROUP BY "Territory" ORDER BY sum("Sales 2022") ASC
--? total sales last year >> and 2022?
SELECT sum("Sales 2022") FROM sales_by_customer
--? how many active customers >> by rep
SELECT count(*) FROM sales_by_customer WHERE "Account Status"='Active' GROUP BY "Sales Rep"
--? Midwest sales in 2023 >> what about the South
SELECT sum("Sales 2023") FROM sales_by_customer WHERE "Territory"='South'
--? sales in March 2024
--? best selling product
